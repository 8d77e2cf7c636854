//! A dialog that asks for the name of a file, above a list of the files that it could be.

use std::path::{Path, PathBuf, is_separator};

use ratatui::layout::Rect;

use super::choice::ChoiceDialog;
use crate::config::keys::{Action, Key};
use crate::engine::game::BoardFile;
use crate::store::{Listed, WorkingFolder};
use crate::text::{Fault, Phrase, clean};
use crate::tui::controls::prompt_box::PromptBox;
use crate::tui::controls::rows::{self, Rows};
use crate::tui::controls::text_field::TextField;
use crate::tui::framework::{Context, KeyTip, Keys, Message, Screen, Surface, Transition};

const LIST_HEIGHT: u16 = 8;

/// Called with the chosen file. Returns what happens next, or why that file will not do.
type Choose = Box<dyn FnMut(&Path, &mut Context) -> Result<Transition, Fault>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Open,
    /// Like `Open`, but an empty name is an answer too.
    OpenOrNone,
    Save,
}

pub struct FilePicker {
    prompt: PromptBox,
    kind: &'static BoardFile,
    purpose: Purpose,
    working: WorkingFolder,
    /// The folder that is listed. Empty for the working one.
    folder: PathBuf,
    names: Vec<Listed>,
    /// The row that Enter would open. Without one, Enter takes the name as it was typed.
    highlighted: Option<usize>,
    rows: Rows,
    choose: Choose,
}

impl FilePicker {
    /// `start` is a suggestion, which typing replaces.
    pub fn new(
        kind: &'static BoardFile,
        purpose: Purpose,
        start: &str,
        working: &WorkingFolder,
        choose: impl FnMut(&Path, &mut Context) -> Result<Transition, Fault> + 'static,
    ) -> Self {
        let (verb, question) = match purpose {
            Purpose::Open => ("Load a", "Which file?"),
            Purpose::OpenOrNone => ("Play a", "Which file? Leave it empty for none."),
            Purpose::Save => ("Save this", "Which file?"),
        };
        let title = format!("{verb} {}", kind.key);
        let mut picker = Self {
            prompt: PromptBox::new(title, question, TextField::suggesting(start)),
            kind,
            purpose,
            working: working.clone(),
            folder: PathBuf::new(),
            names: working.list(Path::new(""), kind),
            highlighted: None,
            rows: Rows::default(),
            choose: Box::new(choose),
        };
        picker.follow_typing();
        picker
    }

    fn typed(&self) -> PathBuf {
        self.working.typed_path(self.prompt.field.text())
    }

    /// The typed path as its folder, and the start of a name in it.
    fn typed_parts(&self) -> (PathBuf, String) {
        let typed = self.typed().to_string_lossy().into_owned();
        let name_start = typed.rfind(is_separator).map_or(0, |slash| slash + 1);
        let (folder, start) = typed.split_at(name_start);
        (folder.into(), start.into())
    }

    fn first_starting_with(&self, start: &str) -> Option<usize> {
        let starts_so = |listed: &Listed| listed.name().to_string_lossy().starts_with(start);
        self.names.iter().position(starts_so)
    }

    fn list(&mut self, folder: PathBuf) {
        if folder != self.folder {
            self.names = self.working.list(&folder, self.kind);
            self.folder = folder;
        }
    }

    /// Lists the folder in the typed path, and highlights the name that the rest of it stands for.
    fn follow_typing(&mut self) {
        let (folder, start) = self.typed_parts();
        self.list(folder);
        let is_that_name = |listed: &Listed| listed.name() == Path::new(&start);
        // A name to save as is usually new, so it must not be taken for the start of an old one.
        let is_whole =
            self.purpose == Purpose::Save || start.is_empty() || self.working.holds(&self.typed());
        self.highlighted = if is_whole {
            self.names.iter().position(is_that_name)
        } else {
            self.first_starting_with(&start)
        };
    }

    /// Highlights a row, and puts its name in the field.
    fn highlight(&mut self, row: usize) {
        let row = row.min(self.names.len() - 1);
        self.highlighted = Some(row);
        self.prompt.field = TextField::holding(&self.chosen().to_string_lossy());
    }

    fn complete(&mut self) {
        let matching = self.first_starting_with(&self.typed_parts().1);
        if let Some(row) = self.highlighted.or(matching) {
            self.highlight(row);
            self.enter_folder();
        }
    }

    /// A listed name is taken from the list, since not every name survives being shown as text.
    fn chosen(&self) -> PathBuf {
        match self.highlighted {
            Some(row) => self.folder.join(self.names[row].name()),
            None => self.typed(),
        }
    }

    /// Goes into the chosen folder. False if what is chosen is no folder.
    fn enter_folder(&mut self) -> bool {
        let path = self.chosen();
        if !self.working.holds_folder(&path) {
            return false;
        }
        // Joining nothing to a path makes it end in a separator.
        self.prompt.field = TextField::holding(&path.join("").to_string_lossy());
        self.list(path);
        self.highlighted = None;
        true
    }

    fn open(&mut self, context: &mut Context) -> Transition {
        let path = self.chosen();
        if self.enter_folder() {
            return Transition::Stay;
        }
        if path.as_os_str().is_empty() && self.purpose != Purpose::OpenOrNone {
            self.prompt.complain("Type a name, or choose one below.");
            return Transition::Stay;
        }
        if self.purpose == Purpose::Save && self.working.holds(&path) {
            let question = "That file exists. Replace it?";
            return Transition::push(ChoiceDialog::confirm(question, Message::Confirmed));
        }
        self.submit(context)
    }

    fn submit(&mut self, context: &mut Context) -> Transition {
        let path = self.chosen();
        (self.choose)(&path, context).unwrap_or_else(|fault| {
            self.prompt.complain(fault);
            Transition::Stay
        })
    }

    fn edit(&mut self, message: &Message) {
        let before = self.prompt.field.text().to_owned();
        // A dropped file comes with its whole path.
        if matches!(message, Message::Paste(text) if self.working.typed_path(&text.line()).is_absolute())
        {
            self.prompt.field = TextField::default();
        }
        self.prompt.field.edit(message);
        if self.prompt.field.text() != before {
            self.follow_typing();
        }
    }

    fn steer(&mut self, message: &Message) {
        match (self.highlighted, message) {
            (_, &Message::Row(row)) => self.highlight(row),
            (None, _) => self.highlight(0),
            (Some(row), _) => self.highlight(rows::moved(row, message).unwrap_or(row)),
        }
    }
}

impl Screen for FilePicker {
    fn draw(&mut self, surface: &mut Surface, area: Rect, _: &Context) {
        let phrase = |index: usize| match &self.names[index] {
            Listed::File(name) => Phrase::from(clean(&name.to_string_lossy())),
            Listed::Folder(name) => Phrase::dim(clean(&name.to_string_lossy()) + "/"),
        };
        self.rows.chosen = self.highlighted.unwrap_or(0);
        self.rows.is_unmarked = self.highlighted.is_none();
        self.prompt
            .draw_around(surface, area, LIST_HEIGHT, |surface, list| {
                self.rows.draw_list(surface, list, self.names.len(), phrase);
            });
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::Action(Action::Back) => return Transition::Pop,
            Message::Action(Action::Select) => return self.open(context),
            Message::Row(row) if self.highlighted == Some(row) => return self.open(context),
            Message::Confirmed => return self.submit(context),
            Message::Key(Key::Tab) => self.complete(),
            Message::Key(Key::Up) => self.steer(&Message::Action(Action::Up)),
            Message::Key(Key::Down) => self.steer(&Message::Action(Action::Down)),
            Message::Key(Key::PageUp) => self.steer(&Message::Action(Action::PageUp)),
            Message::Key(Key::PageDown) => self.steer(&Message::Action(Action::PageDown)),
            Message::Row(_) | Message::Wheel(_) => self.steer(&message),
            _ => self.edit(&message),
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        let is_folder = |row: usize| matches!(self.names[row], Listed::Folder(_));
        let verb = match self.purpose {
            Purpose::Save if !self.highlighted.is_some_and(is_folder) => "save",
            Purpose::OpenOrNone if self.prompt.field.text().is_empty() => "no file",
            _ => "open",
        };
        vec![
            KeyTip::new(KeyTip::UP_DOWN, "choose"),
            KeyTip::new(Keys::Fixed(Key::Tab), "complete"),
            KeyTip::of(Action::Select, verb),
            KeyTip::of(Action::Back, "cancel"),
        ]
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn is_typing(&self) -> bool {
        true
    }
}
