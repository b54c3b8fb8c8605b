//! The `#[test]` that lessons are compiled with: it has `grader_runtime` call the test.
//!
//! The grader builds this file with rustc alone, so it can use no library.

extern crate proc_macro;

use proc_macro::{Delimiter, Group, TokenStream, TokenTree};

/// Turns `fn name() { .. }` into `fn name() { fn name() { .. } grader_runtime::run(name, ..) }`.
#[proc_macro_attribute]
pub fn test(_arguments: TokenStream, item: TokenStream) -> TokenStream {
    let tokens = Vec::from_iter(item);
    let is_fn =
        |token: &TokenTree| matches!(token, TokenTree::Ident(word) if word.to_string() == "fn");
    let mut test = match std::env::var_os("GRADER_CASES_ARE_NOT_TESTS") {
        Some(_) => TokenStream::new(),
        None => code("#[::core::prelude::v1::test]"),
    };
    let Some(start) = tokens.iter().position(is_fn) else {
        test.extend(tokens);
        return test;
    };
    let name = &tokens[start + 1];

    let mut expected_panic = "None".to_owned();
    let mut rest = &tokens[..start];
    while let [
        hash @ TokenTree::Punct(_),
        TokenTree::Group(attribute),
        after @ ..,
    ] = rest
    {
        match text_of_should_panic(attribute) {
            Some(text) => expected_panic = format!("Some({text})"),
            None => test.extend([hash.clone(), attribute.clone().into()]),
        }
        rest = after;
    }

    let mut body = TokenStream::from_iter([rest, &tokens[start..]].concat());
    body.extend(code("::grader_runtime::run"));
    let mut arguments = TokenStream::from(name.clone());
    arguments.extend(code(&format!(", ::core::option::Option::{expected_panic}")));
    body.extend([group(Delimiter::Parenthesis, arguments)]);
    test.extend([tokens[start].clone(), name.clone()]);
    test.extend([
        group(Delimiter::Parenthesis, TokenStream::new()),
        group(Delimiter::Brace, body),
    ]);
    test
}

/// For `#[should_panic]`, the literal that the panic's message must contain.
fn text_of_should_panic(attribute: &Group) -> Option<String> {
    let tokens = Vec::from_iter(attribute.stream());
    if tokens.first()?.to_string() != "should_panic" {
        return None;
    }
    match &tokens[1..] {
        [TokenTree::Group(expected)] => Some(expected.stream().into_iter().last()?.to_string()),
        [_equals, text] => Some(text.to_string()),
        _ => Some("\"\"".into()),
    }
}

fn code(text: &str) -> TokenStream {
    text.parse().expect("the text is Rust")
}

fn group(delimiter: Delimiter, contents: TokenStream) -> TokenTree {
    Group::new(delimiter, contents).into()
}
