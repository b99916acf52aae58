//! The characters that cells and frames are written with.

use std::borrow::Cow;

/// The value of a cell's character, 0 for an empty cell.
pub(super) fn cell_value(symbol: char) -> Option<u8> {
    match symbol {
        '0'..='9' => Some(symbol as u8 - b'0'),
        '.' | '-' | '_' | '*' | 'x' | 'X' => Some(0),
        _ => None,
    }
}

pub(super) fn is_cell(symbol: char) -> bool {
    cell_value(symbol).is_some()
}

/// Quotes and brackets, as around a field or a row of an array.
pub(super) const fn is_wrapping(symbol: char) -> bool {
    matches!(symbol, '"' | '\'' | '`' | '[' | ']' | '(' | ')' | '{' | '}')
}

/// Spaces and wrapping, which carry no cell.
pub(super) fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || is_wrapping(symbol)
}

/// The line with typographic characters replaced by the ASCII that they stand for. What is not UTF-8
/// is taken as Latin-1.
pub(super) fn simplify(line: &[u8]) -> Cow<'_, str> {
    const DOS_END_OF_FILE: &[u8] = b"\x1A";
    let line = line.strip_suffix(DOS_END_OF_FILE).unwrap_or(line);
    let text = match str::from_utf8(line) {
        Ok(text) if text.is_ascii() => return Cow::Borrowed(text),
        Ok(text) => Cow::Borrowed(text),
        Err(_) => Cow::Owned(line.iter().copied().map(char::from).collect()),
    };
    Cow::Owned(text.replace('…', "...").chars().filter_map(simplify_symbol).collect())
}

fn simplify_symbol(symbol: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    Some(match symbol {
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' => return None,
        '！'..='～' => char::from_u32(symbol as u32 - FULL_WIDTH_OFFSET)?,
        '·' | '•' | '∙' | '⋅' | '・' | '□' => '.',
        '×' => 'x',
        '‘' | '’' | '´' => '\'',
        '“' | '”' | '„' => '"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '‐' | '‑' | '–' | '−' => '-',
        // The rest of the box-drawing block, and dashes too long to be one cell.
        '─'..='╿' | '—' | '―' | '‾' | '¯' => '=',
        _ if symbol.is_whitespace() && !symbol.is_ascii() => ' ',
        _ => symbol,
    })
}
