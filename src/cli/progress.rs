//! A progress bar on standard error, if that is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar that counts up to `total`. It disappears from the terminal when it is dropped.
pub fn bar(task: &'static str, total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:40}] {pos}/{len}")
        .expect("the template is well formed")
        .progress_chars("#-");
    ProgressBar::new(total)
        .with_style(style)
        .with_message(task)
        .with_finish(ProgressFinish::AndClear)
}
