use std::fmt;

/// Turns a value into bytes and back, as a cluster must to send it to another machine.
///
/// `decode(&encode(value))` must give the value back, and `decode` must refuse bytes that are
/// cut short or go on too long.
///
/// ```
/// # use mini_pipeline::{Coder, VarIntCoder};
/// assert_eq!(VarIntCoder.encode(&300), [0xac, 0x02]);
/// assert_eq!(VarIntCoder.decode(&[0xac, 0x02]), Ok(300));
/// assert!(VarIntCoder.decode(&[0xac]).is_err());
/// ```
pub trait Coder<T> {
    /// The bytes that stand for `value`.
    fn encode(&self, value: &T) -> Vec<u8>;

    /// The value that `bytes` stand for. They hold one value and nothing else.
    fn decode(&self, bytes: &[u8]) -> Result<T, DecodeError>;
}

/// Why some bytes are not a value.
///
/// ```
/// # use mini_pipeline::{Coder, DecodeError, VarIntCoder};
/// assert_eq!(VarIntCoder.decode(&[]), Err(DecodeError::Truncated));
/// assert_eq!(VarIntCoder.decode(&[1, 1]), Err(DecodeError::Overlong));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    /// The bytes end before the value does.
    Truncated,
    /// The bytes go on after the value has ended.
    Overlong,
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Truncated => "the bytes end before the value does",
            Self::Overlong => "the bytes go on after the value has ended",
        })
    }
}

impl std::error::Error for DecodeError {}

/// Beam's coder for counts: seven bits in each byte, lowest first, so small numbers stay short.
///
/// ```
/// # use mini_pipeline::{Coder, VarIntCoder};
/// assert_eq!(VarIntCoder.encode(&10), [0x0a]);
/// assert_eq!(VarIntCoder.encode(&128), [0x80, 0x01]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct VarIntCoder;

/// Added to each byte but the last. The seven bits below it hold a digit in base 128.
const MORE_FOLLOWS: u8 = 128;

impl Coder<u64> for VarIntCoder {
    fn encode(&self, value: &u64) -> Vec<u8> {
        let mut rest = *value;
        let mut bytes = Vec::new();
        while rest >= 128 {
            bytes.push((rest % 128) as u8 + MORE_FOLLOWS);
            rest /= 128;
        }
        bytes.push(rest as u8);
        bytes
    }

    fn decode(&self, bytes: &[u8]) -> Result<u64, DecodeError> {
        const LONGEST: usize = 10;
        match bytes.iter().position(|&byte| byte < MORE_FOLLOWS) {
            None if bytes.len() < LONGEST => Err(DecodeError::Truncated),
            Some(last) if last + 1 == bytes.len() && last < LONGEST => {
                let digits = bytes.iter().rev().map(|byte| u128::from(byte % 128));
                let value = digits.fold(0, |value, digit| value * 128 + digit);
                u64::try_from(value).map_err(|_| DecodeError::Overlong)
            }
            _ => Err(DecodeError::Overlong),
        }
    }
}
