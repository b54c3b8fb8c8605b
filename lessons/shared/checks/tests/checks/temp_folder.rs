use std::fs;

use checks::TempFolder;

#[test]
fn each_run_gets_its_own_input_and_no_earlier_output() {
    let folder = TempFolder::create();
    for line in ["hut", "hut", "bay"] {
        let input = folder.input_holding(vec![line.to_owned()]);
        assert_eq!(fs::read_to_string(input).unwrap(), line);
        let output = folder.fresh_output();
        assert!(!output.exists());
        fs::write(output, line).unwrap();
    }
}

#[test]
fn nothing_is_left_behind() {
    let input = TempFolder::create().input_holding(Vec::new());
    assert!(!input.parent().unwrap().exists());
}
