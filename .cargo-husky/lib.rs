//! Empty: building cargo-husky is what copies `hooks/` into `.git/hooks`. Run `install`.
