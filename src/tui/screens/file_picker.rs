//! A prompt for the name of a file, above a list of the files that it could be.

use std::path::is_separator;

use ratatui::layout::Rect;

use super::prompt::Prompt;
use crate::config::keys::{Action, Key};
use crate::engine::game::BoardFile;
use crate::store::boards;
use crate::text::{Phrase, clean};
use crate::tui::controls::rows::Rows;
use crate::tui::controls::text_field::TextField;
use crate::tui::framework::{Context, KeyTip, Keys, Message, Screen, Surface, Transition};

const LIST_HEIGHT: u16 = 8;

pub struct FilePicker {
    prompt: Prompt,
    kind: &'static BoardFile,
    /// The folder that is listed, as typed. Empty for the current one.
    folder: String,
    /// What that folder holds. The name of a folder within it ends in a slash.
    names: Vec<String>,
    rows: Rows,
}

impl FilePicker {
    pub fn new(kind: &'static BoardFile, prompt: Prompt) -> Self {
        let mut picker = Self {
            prompt,
            kind,
            folder: String::new(),
            names: Vec::new(),
            rows: Rows::default(),
        };
        picker.list_typed_folder();
        picker
    }

    /// Lists the folder in the typed path, and chooses the first name that starts as the rest does.
    fn list_typed_folder(&mut self) {
        let typed = self.prompt.field.text();
        let name_start = typed.rfind(is_separator).map_or(0, |slash| slash + 1);
        let (folder, start) = typed.split_at(name_start);
        if folder != self.folder || self.names.is_empty() {
            self.names = boards::browse(&boards::typed_path(folder), self.kind);
            self.folder = folder.to_owned();
        }
        let first_match = self.names.iter().position(|name| name.starts_with(start));
        self.rows = Rows::starting_at(first_match.unwrap_or(0));
    }

    fn fill_in_chosen(&mut self) {
        if let Some(name) = self.names.get(self.rows.chosen) {
            self.prompt.field = TextField::holding(&format!("{}{name}", self.folder));
        }
    }

    /// Enter goes into a folder, and hands a file to the prompt.
    fn open(&mut self, context: &mut Context) -> Transition {
        let typed = self.prompt.field.text();
        if !boards::typed_path(typed).is_dir() {
            return self.prompt.handle(Message::Action(Action::Select), context);
        }
        if !typed.ends_with(is_separator) {
            self.prompt.field = TextField::holding(&format!("{typed}/"));
        }
        self.list_typed_folder();
        Transition::Stay
    }
}

impl Screen for FilePicker {
    fn draw(&mut self, surface: &mut Surface, area: Rect, _: &Context) {
        let list = self.prompt.draw_with_room(surface, area, LIST_HEIGHT);
        let phrase = |index: usize| match clean(&self.names[index]) {
            folder if folder.ends_with('/') => Phrase::dim(folder),
            file => Phrase::from(file),
        };
        self.rows.draw_list(surface, list, self.names.len(), phrase);
        // The field is drawn again, so that a screen reader follows its caret and not the list.
        let field = Rect::new(list.x + 2, list.y - 1, list.width - 2, 1);
        self.prompt.field.draw(surface, field);
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        let step = match message {
            Message::Action(Action::Select) => return self.open(context),
            Message::Key(Key::Up) => Message::Action(Action::Up),
            Message::Key(Key::Down) => Message::Action(Action::Down),
            Message::Row(_) | Message::Wheel(_) => message,
            Message::Key(Key::Tab) => Message::Row(self.rows.chosen),
            _ => {
                let transition = self.prompt.handle(message, context);
                self.list_typed_folder();
                return transition;
            }
        };
        self.rows.steer(&step, self.names.len());
        self.fill_in_chosen();
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        vec![
            KeyTip::new(KeyTip::UP_DOWN, "choose"),
            KeyTip::new(Keys::Fixed(Key::Tab), "complete"),
            KeyTip::of(Action::Select, "open"),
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
