use checks::prelude::*;
use mini_pipeline::prelude::*;

#[test]
fn a_count_needs_more_than_32_bits() {
    let wide = BinaryFn::new(0, |a: u64, b: u64| a + b);
    let narrow = BinaryFn::new(0, u32::wrapping_add);
    let rounded = BinaryFn::new(0.0, |a: f64, b: f64| f64::from(a as f32 + b as f32));

    assert_eq!(check_billions(&wide, [1; 5], 1, BILLIONS + 1), Ok(()));
    assert!(check_billions(&narrow, [1; 5], 1, u32::MAX).is_err());
    assert!(check_billions(&rounded, [1.0; 5], 1.0, (BILLIONS + 1) as f64).is_err());
}

#[test]
fn a_list_of_the_inputs_is_stopped_before_it_fills_the_memory() {
    let list = BinaryFn::new(Vec::new(), |a: Vec<i32>, b: Vec<i32>| [a, b].concat());
    let message = check_billions(&list, [1; 5].map(|n| vec![n]), vec![], vec![]).unwrap_err();
    assert!(message.contains("grows with every merge"), "{message}");
}
