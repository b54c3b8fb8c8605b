//! Keeps `unsafe` out of answers, since it could reach the tokens that prove a pass.

use proc_macro2::{TokenStream, TokenTree};

pub const REFUSAL: &str = "An answer may not use `unsafe`. This lesson can be solved in safe Rust.";

/// rustc's `unsafe_code` lint misses `#[unsafe(naked)]`, whose body is assembly. No macro can make
/// up the keyword, so an answer without that token has no unsafe code of any kind.
pub fn has_keyword(answer: &str) -> bool {
    if !answer.contains("unsafe") {
        return false;
    }
    // rustc skips a first line such as `#!/*`, which would open a comment here.
    let answer = answer.trim_start_matches('\u{feff}');
    let has_shebang = answer.starts_with("#!") && !answer.starts_with("#![");
    let (Ok(tokens), false) = (answer.parse::<TokenStream>(), has_shebang) else {
        return true;
    };
    let mut waiting = Vec::from_iter(tokens);
    while let Some(token) = waiting.pop() {
        match token {
            TokenTree::Ident(word) if word == "unsafe" => return true,
            TokenTree::Group(group) => waiting.extend(group.stream()),
            _ => {}
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::has_keyword;

    #[test]
    fn only_the_keyword_counts() {
        assert!(has_keyword("mod a { #[unsafe(naked)] fn f() {} }"));
        assert!(has_keyword("#!/*\n#[unsafe(naked)] fn f() {} // */"));
        assert!(!has_keyword(
            "\u{feff}#![allow(unused)]\r\n/// Not unsafe.\r\nfn unsafely() { \"unsafe\"; r#unsafe } // unsafe"
        ));
    }
}
