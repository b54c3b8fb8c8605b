//! Finds the coder of a type at run time.
//!
//! A pipeline does not demand [`Wire`] of its elements, and generic code cannot ask whether a type
//! has a trait. So coders are looked up by type, as in Beam's Java and Go SDKs. A type gets here
//! from `table.rs`, from a [`Registration`], or from a transform that builds it of other types.

use std::any::{Any, TypeId, type_name};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};

use super::standard::write_count;
use super::{Malformed, Wire, read_iterable};

/// A function that registers coders. Hand it to `submit!`, and it runs before the first look-up.
pub struct Registration(pub fn());

inventory::collect!(Registration);

/// The name of a type that has no coder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MissingCoder(pub &'static str);

type Write<T> = dyn Fn(&T, &mut Vec<u8>) + Send + Sync;
type Read<T> = dyn Fn(&mut &[u8]) -> Result<T, Malformed> + Send + Sync;

/// What [`Wire`] does, as a value.
pub struct Codec<T> {
    /// Appends a value's bytes.
    pub write: Arc<Write<T>>,
    /// Takes one value off the front of some bytes.
    pub read: Arc<Read<T>>,
}

impl<T: 'static> Codec<T> {
    /// A codec from its two halves.
    pub fn new(
        write: impl Fn(&T, &mut Vec<u8>) + Send + Sync + 'static,
        read: impl Fn(&mut &[u8]) -> Result<T, Malformed> + Send + Sync + 'static,
    ) -> Self {
        Self {
            write: Arc::new(write),
            read: Arc::new(read),
        }
    }

    /// The codec of pairs of this type and another.
    pub fn and<B: 'static>(self, other: Codec<B>) -> Codec<(T, B)> {
        Codec::new(
            move |(first, second), out| {
                (self.write)(first, out);
                (other.write)(second, out);
            },
            move |bytes| Ok(((self.read)(bytes)?, (other.read)(bytes)?)),
        )
    }

    /// The codec of lists of this type.
    pub fn list(self) -> Codec<Vec<T>> {
        Codec::new(
            move |items: &Vec<T>, out| {
                write_count(items.len(), out);
                items.iter().for_each(|item| (self.write)(item, out));
            },
            move |bytes| {
                let mut items = Vec::new();
                read_iterable(bytes, &mut |bytes| {
                    (self.read)(bytes).map(|item| items.push(item))
                })?;
                Ok(items)
            },
        )
    }

    /// The codec of options of this type.
    pub fn optional(self) -> Codec<Option<T>> {
        Codec::new(
            move |option: &Option<T>, out| {
                option.is_some().write(out);
                option.iter().for_each(|value| (self.write)(value, out));
            },
            move |bytes| bool::read(bytes)?.then(|| (self.read)(bytes)).transpose(),
        )
    }

    /// The codec of a type that can be turned into this one and back.
    pub fn standing_for<U: 'static>(self, into: fn(&U) -> T, from: fn(T) -> U) -> Codec<U> {
        Codec::new(
            move |value, out| (self.write)(&into(value), out),
            move |bytes| (self.read)(bytes).map(from),
        )
    }
}

/// Two plain functions, so that each of the table's many types costs little to compile.
struct Direct<T>(fn(&T, &mut Vec<u8>), fn(&mut &[u8]) -> Result<T, Malformed>);

struct Recipe<T>(fn() -> Result<Codec<T>, MissingCoder>);

type Entry = &'static (dyn Any + Send + Sync);

fn entries() -> MutexGuard<'static, BTreeMap<TypeId, Entry>> {
    static ENTRIES: Mutex<BTreeMap<TypeId, Entry>> = Mutex::new(BTreeMap::new());
    ENTRIES.lock().unwrap_or_else(PoisonError::into_inner)
}

fn insert(id: TypeId, entry: Entry) {
    entries().insert(id, entry);
}

/// Makes the coder of `T` known.
pub fn register<T: Wire>() {
    insert(
        const { TypeId::of::<T>() },
        const { &Direct(T::write, T::read) },
    );
}

/// Makes the coder of `T` known, and those of the types that `T` is most often part of.
pub fn register_family<T: Wire>() {
    register::<T>();
    register::<Vec<T>>();
    register::<Option<T>>();
    register::<(String, T)>();
    register::<(&str, T)>();
}

/// Says how to build the coder of `T` from others, unless that is already known.
pub fn learn<T: 'static>(recipe: fn() -> Result<Codec<T>, MissingCoder>) {
    let entry = || -> Entry { Box::leak(Box::new(Recipe(recipe))) };
    entries().entry(TypeId::of::<T>()).or_insert_with(entry);
}

/// The coder of `T`, or the name of the part of `T` that has none.
pub fn codec<T: 'static>() -> Result<Codec<T>, MissingCoder> {
    let entry = find(TypeId::of::<T>()).ok_or(MissingCoder(type_name::<T>()))?;
    match (entry.downcast_ref(), entry.downcast_ref()) {
        (Some(&Direct(write, read)), _) => Ok(Codec::new(write, read)),
        (_, Some(Recipe(recipe))) => recipe(),
        _ => unreachable!("an entry is filed under its own type"),
    }
}

fn find(id: TypeId) -> Option<Entry> {
    static REGISTERED: Once = Once::new();
    REGISTERED.call_once(|| {
        super::table::register_standard_types();
        inventory::iter::<Registration>().for_each(|registration| registration.0());
    });
    entries().get(&id).copied()
}
