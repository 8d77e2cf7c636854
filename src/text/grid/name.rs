//! What can name a cell: a letter, a number or a colour.

/// The coloured squares, circles and hearts of a chat.
const COLOURS: &str = "🟥🟧🟨🟩🟦🟪🟫⬛⬜◻◼🔲🔳🔴🟠🟡🟢🔵🟣🟤⚫⚪❤🧡💛💚💙💜🤎🖤🤍🩷🩵🩶";
/// Some chats copy those as their names, such as `:large_red_square:`.
const SHAPES: [&str; 3] = ["_square", "_circle", "_heart"];

pub fn is_name(word: &str) -> bool {
    let is_number = (1..=3).contains(&word.len()) && word.chars().all(|c| c.is_ascii_digit());
    let is_a_shape = || {
        SHAPES
            .iter()
            .any(|shape| word.to_ascii_lowercase().ends_with(shape))
    };
    is_number
        || word
            .parse()
            .is_ok_and(|c: char| c.is_alphanumeric() || COLOURS.contains(c))
        || is_a_shape()
}

/// The case of a name never changes its length: the upper case of ß is not one letter.
pub fn upper(word: &str) -> String {
    let upper = word.to_uppercase();
    if upper.chars().count() == word.chars().count() {
        upper
    } else {
        word.to_owned()
    }
}

/// Whether names stand beside their like as often as those of areas do, and the letters of a word do not.
pub fn repeats(names: &[String]) -> bool {
    4 * names.windows(2).filter(|pair| pair[0] == pair[1]).count() >= names.len()
}
