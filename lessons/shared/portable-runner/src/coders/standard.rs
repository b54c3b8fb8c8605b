//! The bytes of the standard library's types.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use prost::encoding::{decode_varint, encode_varint};

use super::{Malformed, Wire};

pub(super) fn read_array<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], Malformed> {
    let (first, rest) = bytes.split_first_chunk().ok_or(Malformed)?;
    *bytes = rest;
    Ok(*first)
}

/// Appends `bytes` after their length.
pub fn write_bytes(bytes: &[u8], out: &mut Vec<u8>) {
    bytes.len().write(out);
    out.extend_from_slice(bytes);
}

/// The opposite of [`write_bytes`].
pub fn read_bytes<'a>(bytes: &mut &'a [u8]) -> Result<&'a [u8], Malformed> {
    let length = usize::read(bytes)?;
    bytes.split_off(..length).ok_or(Malformed)
}

pub(super) fn write_count(count: usize, out: &mut Vec<u8>) {
    let count = i32::try_from(count).expect("Beam's lists hold fewer than 2^31 items");
    out.extend(count.to_be_bytes());
}

/// Calls `item` to read each item of a list.
pub fn read_iterable<'a>(
    bytes: &mut &'a [u8],
    item: &mut dyn FnMut(&mut &'a [u8]) -> Result<(), Malformed>,
) -> Result<(), Malformed> {
    let count = i32::from_be_bytes(read_array(bytes)?);
    if count >= 0 {
        return (0..count).try_for_each(|_| item(bytes));
    }
    // A runner that does not know the length sends blocks, and then an empty one.
    loop {
        match u32::read(bytes)? {
            0 => return Ok(()),
            block => (0..block).try_for_each(|_| item(bytes))?,
        }
    }
}

macro_rules! varints {
    ($($integer:ty: $wide:ty),*) => {$(
        impl Wire for $integer {
            fn write(&self, out: &mut Vec<u8>) {
                encode_varint(*self as u64, out);
            }

            fn read(bytes: &mut &[u8]) -> Result<Self, Malformed> {
                let bits = decode_varint(bytes).map_err(|_| Malformed)?;
                Self::try_from(bits as $wide).map_err(|_| Malformed)
            }
        }
    )*};
}
varints!(i8: i64, i16: i64, i32: i64, i64: i64, isize: i64, u16: u64, u32: u64, u64: u64, usize: u64);

macro_rules! big_endian {
    ($($number:ty),*) => {$(
        impl Wire for $number {
            fn write(&self, out: &mut Vec<u8>) {
                out.extend_from_slice(&self.to_be_bytes());
            }

            fn read(bytes: &mut &[u8]) -> Result<Self, Malformed> {
                read_array(bytes).map(Self::from_be_bytes)
            }
        }
    )*};
}
big_endian!(u8, i128, u128, f32, f64);

impl Wire for bool {
    fn write(&self, out: &mut Vec<u8>) {
        out.push(u8::from(*self));
    }

    fn read(bytes: &mut &[u8]) -> Result<Self, Malformed> {
        match u8::read(bytes)? {
            bit @ (0 | 1) => Ok(bit == 1),
            _ => Err(Malformed),
        }
    }
}

impl Wire for char {
    fn write(&self, out: &mut Vec<u8>) {
        u32::from(*self).write(out);
    }

    fn read(bytes: &mut &[u8]) -> Result<Self, Malformed> {
        Self::from_u32(u32::read(bytes)?).ok_or(Malformed)
    }
}

fn read_text<'a>(bytes: &mut &'a [u8]) -> Result<&'a str, Malformed> {
    str::from_utf8(read_bytes(bytes)?).map_err(|_| Malformed)
}

impl Wire for String {
    fn write(&self, out: &mut Vec<u8>) {
        write_bytes(self.as_bytes(), out);
    }

    fn read(bytes: &mut &[u8]) -> Result<Self, Malformed> {
        read_text(bytes).map(str::to_owned)
    }
}

impl Wire for &'static str {
    fn write(&self, out: &mut Vec<u8>) {
        write_bytes(self.as_bytes(), out);
    }

    fn read(bytes: &mut &[u8]) -> Result<Self, Malformed> {
        static KEPT: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
        Ok(keep_once(&KEPT, read_text(bytes)?))
    }
}

impl Wire for &'static [&'static str] {
    fn write(&self, out: &mut Vec<u8>) {
        self.to_vec().write(out);
    }

    fn read(bytes: &mut &[u8]) -> Result<Self, Malformed> {
        static KEPT: Mutex<BTreeSet<&[&str]>> = Mutex::new(BTreeSet::new());
        Ok(keep_once(&KEPT, &Vec::read(bytes)?[..]))
    }
}

/// A static value is never freed, so each different one is kept only once.
fn keep_once<T: Ord + ?Sized>(kept: &Mutex<BTreeSet<&'static T>>, value: &T) -> &'static T
where
    for<'a> Box<T>: From<&'a T>,
{
    let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
    kept.get(value).copied().unwrap_or_else(|| {
        let copy: &'static T = Box::leak(Box::from(value));
        kept.insert(copy);
        copy
    })
}

impl Wire for Duration {
    fn write(&self, out: &mut Vec<u8>) {
        (self.as_secs(), self.subsec_nanos()).write(out);
    }

    fn read(bytes: &mut &[u8]) -> Result<Self, Malformed> {
        let (seconds, nanos) = Wire::read(bytes)?;
        let whole = Self::from_secs(seconds);
        whole.checked_add(Self::from_nanos(nanos)).ok_or(Malformed)
    }
}

impl<T: Wire> Wire for Option<T> {
    fn write(&self, out: &mut Vec<u8>) {
        self.is_some().write(out);
        if let Some(value) = self {
            value.write(out);
        }
    }

    fn read(bytes: &mut &[u8]) -> Result<Self, Malformed> {
        Ok(if bool::read(bytes)? {
            Some(T::read(bytes)?)
        } else {
            None
        })
    }
}

impl<T: Wire, E: Wire> Wire for Result<T, E> {
    fn write(&self, out: &mut Vec<u8>) {
        self.is_ok().write(out);
        match self {
            Ok(value) => value.write(out),
            Err(error) => error.write(out),
        }
    }

    fn read(bytes: &mut &[u8]) -> Result<Self, Malformed> {
        Ok(if bool::read(bytes)? {
            Ok(T::read(bytes)?)
        } else {
            Err(E::read(bytes)?)
        })
    }
}

macro_rules! wrappers {
    ($($wrapper:ident: $wrap:expr, |$this:ident| $inner:expr;)*) => {$(
        impl<T: Wire> Wire for $wrapper<T> {
            fn write(&self, out: &mut Vec<u8>) {
                let $this = self;
                T::write($inner, out);
            }

            fn read(bytes: &mut &[u8]) -> Result<Self, Malformed> {
                T::read(bytes).map($wrap)
            }
        }
    )*};
}
wrappers! {
    Box: Box::new, |boxed| boxed;
    Arc: Arc::new, |shared| shared;
    Reverse: Reverse, |reversed| &reversed.0;
}

macro_rules! tuples {
    ($(($($part:ident $index:tt)*))*) => {$(
        impl<$($part: Wire),*> Wire for ($($part,)*) {
            fn write(&self, _out: &mut Vec<u8>) {
                $(self.$index.write(_out);)*
            }

            fn read(_bytes: &mut &[u8]) -> Result<Self, Malformed> {
                Ok(($($part::read(_bytes)?,)*))
            }
        }
    )*};
}
tuples!(() (A 0) (A 0 B 1) (A 0 B 1 C 2) (A 0 B 1 C 2 D 3) (A 0 B 1 C 2 D 3 E 4));
tuples!((A 0 B 1 C 2 D 3 E 4 F 5) (A 0 B 1 C 2 D 3 E 4 F 5 G 6) (A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7));

macro_rules! collections {
    ($($collection:ident: $add:ident $(where $($bound:ident)*)?,)*) => {$(
        impl<T: Wire $($(+ $bound)*)?> Wire for $collection<T> {
            fn write(&self, out: &mut Vec<u8>) {
                write_count(self.len(), out);
                for item in self {
                    item.write(out);
                }
            }

            fn read(bytes: &mut &[u8]) -> Result<Self, Malformed> {
                let mut items = Self::new();
                read_iterable(bytes, &mut |bytes| {
                    items.$add(T::read(bytes)?);
                    Ok(())
                })?;
                Ok(items)
            }
        }
    )*};
}
collections! {
    Vec: push,
    VecDeque: push_back,
    BinaryHeap: push where Ord,
    BTreeSet: insert where Ord,
    HashSet: insert where Eq Hash,
}

macro_rules! maps {
    ($($map:ident where $($bound:ident)*,)*) => {$(
        impl<K: Wire $(+ $bound)*, V: Wire> Wire for $map<K, V> {
            fn write(&self, out: &mut Vec<u8>) {
                write_count(self.len(), out);
                for (key, value) in self {
                    key.write(out);
                    value.write(out);
                }
            }

            fn read(bytes: &mut &[u8]) -> Result<Self, Malformed> {
                let mut entries = Self::new();
                read_iterable(bytes, &mut |bytes| {
                    entries.insert(K::read(bytes)?, V::read(bytes)?);
                    Ok(())
                })?;
                Ok(entries)
            }
        }
    )*};
}
maps! {
    BTreeMap where Ord,
    HashMap where Eq Hash,
}

impl<T: Wire, const N: usize> Wire for [T; N] {
    fn write(&self, out: &mut Vec<u8>) {
        self.iter().for_each(|item| item.write(out));
    }

    fn read(bytes: &mut &[u8]) -> Result<Self, Malformed> {
        let items: Result<Vec<T>, _> = (0..N).map(|_| T::read(bytes)).collect();
        items?.try_into().map_err(|_| Malformed)
    }
}
