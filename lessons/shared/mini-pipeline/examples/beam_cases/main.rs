//! Runs a file of cases recorded from Apache Beam, and fails if any comes out differently here.
//!
//! `cargo run -p mini-pipeline --example beam_cases -- FILE`

mod agreement;

use std::process::ExitCode;

use agreement::Outcome;

fn main() -> ExitCode {
    let Some(file) = std::env::args().nth(1) else {
        eprintln!("error: name a JSON file of cases; .ci/agreement writes one");
        return ExitCode::from(2);
    };
    match agrees(&file) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {file}: {error}");
            ExitCode::from(2)
        }
    }
}

fn agrees(file: &str) -> Outcome<bool> {
    let cases = agreement::read(&std::fs::read_to_string(file)?)?;
    let mut agreed = 0;
    for (index, case) in cases.iter().enumerate() {
        match agreement::check(case) {
            Ok(()) => agreed += 1,
            Err(difference) => println!("case {}: {difference}\n  {case}", index + 1),
        }
    }
    println!("{agreed} of {} cases agree with Beam.", cases.len());
    Ok(agreed == cases.len())
}
