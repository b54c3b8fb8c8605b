//! Accumulators have the bytes that Beam's Java SDK gives them.

use mini_pipeline::{CountAccumulator, CountFn, MeanAccumulator, MeanFn, prelude::*};
use rstest::rstest;

#[rstest]
#[case(0, &[0x00])]
#[case(10, &[0x0a])]
#[case(127, &[0x7f])]
#[case(128, &[0x80, 0x01])]
#[case(300, &[0xac, 0x02])]
#[case(u64::MAX, &[0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x01])]
fn a_count_is_a_varint(#[case] count: u64, #[case] bytes: &[u8]) {
    let coder = CombineFn::<i32>::accumulator_coder(&CountFn).unwrap();
    assert_coded(coder, CountAccumulator(count), bytes);
}

#[test]
fn a_mean_is_a_count_and_a_sum() {
    let coder = CombineFn::<i32>::accumulator_coder(&MeanFn).unwrap();
    let (count, sum, lost) = (4, 9.5, 0.5);
    let bytes = [0, 0, 0, 0, 0, 0, 0, 4, 0x40, 0x24, 0, 0, 0, 0, 0, 0];
    assert_coded(coder, MeanAccumulator { count, sum, lost }, &bytes);
}

#[rstest]
#[case::over_64_bits(&[0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x02])]
#[case::never_ends(&[0x80; 40])]
#[case::unfinished_at_the_longest(&[0x80; 10])]
#[case::zero_in_eleven_bytes(&[0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x00])]
fn a_varint_that_no_count_has_is_refused(#[case] bytes: &[u8]) {
    assert_eq!(CountFn.decode(bytes), Err(DecodeError::Overlong));
}

#[rstest]
#[case(DecodeError::Truncated, "the bytes end before the value does")]
#[case(DecodeError::Overlong, "the bytes go on after the value has ended")]
fn a_refusal_says_what_is_wrong(#[case] error: DecodeError, #[case] message: &str) {
    assert_eq!(error.to_string(), message);
}

/// Asserts that `bytes` stand for `value`, and that fewer or more bytes are refused.
#[track_caller]
fn assert_coded<T: Element + PartialEq>(coder: &dyn Coder<T>, value: T, bytes: &[u8]) {
    assert_eq!(coder.encode(&value), bytes);
    assert_eq!(coder.decode(bytes), Ok(value));
    for end in 0..bytes.len() {
        assert_eq!(coder.decode(&bytes[..end]), Err(DecodeError::Truncated));
    }
    let padded = [bytes, &[0]].concat();
    assert_eq!(coder.decode(&padded), Err(DecodeError::Overlong));
}
