//! A bound on how deep TOML nests.
//!
//! The parser bounds brackets and dotted keys each alone. Together they can make a tree 6,400 deep,
//! and copying that overflows a thread's stack.
//!
//! ```
//! use sockeye_toml_depth::check_nesting;
//!
//! assert!(check_nesting("window.size = [720, 1600]").is_ok());
//! let deep = format!("a = {}", "[".repeat(17));
//! assert_eq!(check_nesting(&deep).unwrap_err().offset, 20);
//! ```

#![forbid(unsafe_code)]

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// Twice what a file that a person writes is likely to use.
const MAX_DEPTH: usize = 16;

/// TOML that is not safe to parse.
#[derive(Debug, thiserror::Error)]
#[error("this is nested too deep: use at most {MAX_DEPTH} dots and open brackets")]
pub struct TooDeep {
    /// The byte at which it goes too deep.
    pub offset: usize,
}

/// Refuses TOML that nests too deep. Any other fault is left for the parser to name.
pub fn check_nesting(text: &str) -> Result<(), TooDeep> {
    // The depth inside each bracket that is open.
    let (mut open, mut depth) = (Vec::new(), 0);
    for token in Source::new(text).lex() {
        match token.kind() {
            TokenKind::Dot => depth += 1,
            TokenKind::LeftCurlyBracket | TokenKind::LeftSquareBracket => {
                depth += 1;
                open.push(depth);
            }
            TokenKind::RightCurlyBracket | TokenKind::RightSquareBracket => _ = open.pop(),
            TokenKind::Comma | TokenKind::Newline => depth = open.last().copied().unwrap_or(0),
            _ => {}
        }
        if depth > MAX_DEPTH {
            return Err(TooDeep { offset: token.span().start() });
        }
    }
    Ok(())
}
