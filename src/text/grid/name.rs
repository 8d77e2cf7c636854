//! What can name a cell: a letter, a number or a colour.

/// The coloured squares, circles and hearts of a chat.
const COLOURS: &str = "🟥🟧🟨🟩🟦🟪🟫⬛⬜◻◼🔲🔳🔴🟠🟡🟢🔵🟣🟤⚫⚪❤🧡💛💚💙💜🤎🖤🤍🩷🩵🩶";
const COLOUR_WORDS: &str =
    "red orange yellow green blue purple pink brown black white grey gray teal cyan";
/// Some chats copy a square as its name, such as `:large_red_square:`.
const SHAPES: [&str; 3] = ["_square", "_circle", "_heart"];

pub fn is_name(word: &str) -> bool {
    if let Ok(c) = word.parse::<char>() {
        return c.is_alphanumeric() || COLOURS.contains(c);
    }
    let is_number = (1..=3).contains(&word.len()) && word.chars().all(|c| c.is_ascii_digit());
    let word = word.to_ascii_lowercase();
    is_number
        || SHAPES.iter().any(|shape| word.ends_with(shape))
        || COLOUR_WORDS.split(' ').any(|own| own == word)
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
