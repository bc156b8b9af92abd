//! The closed lists of what stands for plain text, anywhere in a line.

/// Stands for bytes that could not be decoded, and for characters that are not safe to print.
pub const UNKNOWN: char = char::REPLACEMENT_CHARACTER;

/// HTML's entities, the escapes of strings, and the marks of comments and of bold type.
const MARKUP: [(&str, &str); 19] = [
    ("&nbsp;", " "),
    ("&#160;", " "),
    ("&#xa0;", " "),
    ("&#xA0;", " "),
    ("&ensp;", " "),
    ("&emsp;", " "),
    ("&#10;", "\n"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("\\n", "\n"),
    ("\\r", ""),
    ("\\t", "\t"),
    ("\\/", "/"),
    ("<!--", "\n"),
    ("-->", "\n"),
    ("/*", "\n/*"),
    ("*/", "\n*/\n"),
    ("**/", "\n*/\n"),
    ("**", ""),
];

/// No tag is looked for past this many bytes, so that a line is read in linear time.
const LONGEST_TAG: usize = 1024;

/// The ASCII character that this one looks like, if there is one.
pub fn fold(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    const END_OF_DOS_FILE: char = '\x1A';
    match character {
        '\t' | ' '..='~' => character,
        '！'..='～' => {
            char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET).unwrap_or(UNKNOWN)
        }
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '‘' | '’' | '“' | '”' => '"',
        '、' => ',',
        _ if character.is_whitespace() || character == END_OF_DOS_FILE => ' ',
        _ if character.is_control() => UNKNOWN,
        _ => character,
    }
}

/// Soft hyphens, zero-width spaces, marks of direction and byte order marks.
pub fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}'
    )
}

/// The markup that `text` starts with, and the plain text that it stands for.
pub fn markup_at(text: &str) -> Option<(&str, &'static str)> {
    if !text.starts_with(|first: char| first.is_ascii_punctuation()) {
        return None;
    }
    let listed = MARKUP
        .into_iter()
        .find(|(markup, _)| text.starts_with(markup));
    listed.or_else(|| html_tag(text)).or_else(|| fence(text))
}

/// Markdown's fence, with the name of its language.
fn fence(text: &str) -> Option<(&str, &'static str)> {
    let name = text.strip_prefix("```").or(text.strip_prefix("~~~"))?;
    let rest = name.trim_start_matches(|next: char| next.is_ascii_lowercase() || next == '+');
    Some((&text[..text.len() - rest.len()], "\n"))
}

fn html_tag(text: &str) -> Option<(&str, &'static str)> {
    let length = text
        .strip_prefix('<')?
        .bytes()
        .take(LONGEST_TAG)
        .position(|byte| byte == b'>')?;
    let inside = &text[1..=length];
    let name = inside
        .split(' ')
        .next()?
        .trim_end_matches('/')
        .to_ascii_lowercase();
    let meaning = match name.as_str() {
        // A table becomes an array, because its cells may each have a line.
        "table" | "tr" => "\n[\n",
        "/table" | "/tr" => "\n]\n",
        "/td" | "/th" => "\n,\n",
        _ => match name.trim_start_matches('/') {
            "br" | "p" | "div" | "pre" | "li" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => "\n",
            name if is_tag_name(name) && !inside.contains('<') => "",
            _ => return None,
        },
    };
    Some((&text[..length + 2], meaning))
}

fn is_tag_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|next| next.is_ascii_alphanumeric())
}
