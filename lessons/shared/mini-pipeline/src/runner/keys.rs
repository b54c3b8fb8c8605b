//! Turns keys into small numbers and back, so that only this file needs to know their type.

use std::any::Any;
use std::collections::HashMap;
use std::hash::BuildHasher;
use std::marker::PhantomData;

use foldhash::fast::{FixedState, RandomState};

use super::Bundle;
use crate::{Element, Key, KeyValue};

/// Numbers the keys that a worker has seen, so that the rest of a combine can work with numbers.
pub(crate) trait Keys: Any + Send {
    /// How many numbers have been given out.
    fn len(&self) -> usize;

    /// Takes keyed elements apart, into their keys' numbers and their values.
    fn split(&mut self, elements: Bundle) -> (Vec<usize>, Bundle);

    /// Learns the keys that have these numbers in `other`, and returns their numbers here.
    fn absorb(&mut self, other: &dyn Keys, numbers: &[usize]) -> Vec<usize>;

    /// The opposite of `split`.
    fn join(&self, numbers: &[usize], values: Bundle) -> Bundle;

    fn describe(&self, number: usize) -> Option<String>;

    /// The way to send keys to a Beam runner.
    #[cfg(feature = "portable")]
    fn portable(&mut self) -> &mut dyn super::portable::PortableKeys;
}

/// A global combine is a combine per key in which every element has the same key.
pub(crate) fn one_key() -> Box<dyn Keys> {
    Box::new(OneKey)
}

pub(super) struct OneKey;

impl Keys for OneKey {
    fn len(&self) -> usize {
        1
    }

    fn split(&mut self, elements: Bundle) -> (Vec<usize>, Bundle) {
        (vec![0; elements.len()], elements)
    }

    fn absorb(&mut self, _other: &dyn Keys, numbers: &[usize]) -> Vec<usize> {
        numbers.to_vec()
    }

    fn join(&self, _numbers: &[usize], values: Bundle) -> Bundle {
        values
    }

    fn describe(&self, _number: usize) -> Option<String> {
        None
    }

    #[cfg(feature = "portable")]
    fn portable(&mut self) -> &mut dyn super::portable::PortableKeys {
        self
    }
}

/// The keys of pairs `P`, whose values are combined into an `O` for each key.
pub(crate) fn by_key<P: KeyValue<Key: Key>, O: Element>() -> Box<dyn Keys> {
    Box::new(ByKey::<P, O> {
        numbering: Numbering::new(),
        output: PhantomData,
    })
}

/// The number of outboxes must be a power of two.
pub(crate) fn scatter_by_key<P: KeyValue<Key: Key>>(elements: Bundle, outboxes: &mut [Bundle]) {
    let mut lists = Vec::new();
    for outbox in outboxes {
        lists.push(outbox.as_vec_mut::<P>());
    }
    let last = lists.len() - 1;
    for pair in elements.into_vec::<P>() {
        let hash = FixedState::default().hash_one(pair.key());
        lists[hash as usize & last].push(pair);
    }
}

struct ByKey<P: KeyValue, O> {
    numbering: Numbering<P::Key>,
    output: PhantomData<O>,
}

impl<P: KeyValue<Key: Key>, O: Element> Keys for ByKey<P, O> {
    fn len(&self) -> usize {
        self.numbering.keys.len()
    }

    fn split(&mut self, elements: Bundle) -> (Vec<usize>, Bundle) {
        let pairs = elements.as_slice::<P>();
        let mut numbers = Vec::with_capacity(pairs.len());
        let mut values = Vec::with_capacity(pairs.len());
        for pair in pairs {
            numbers.push(self.numbering.number_of(pair.key()));
            values.push(pair.value().clone());
        }
        (numbers, Bundle::of(values))
    }

    fn absorb(&mut self, other: &dyn Keys, numbers: &[usize]) -> Vec<usize> {
        let Some(other) = (other as &dyn Any).downcast_ref::<Self>() else {
            unreachable!("the workers of one step have one type of key")
        };
        let mut here = Vec::with_capacity(numbers.len());
        for &number in numbers {
            here.push(self.numbering.number_of(&other.numbering.keys[number]));
        }
        here
    }

    fn join(&self, numbers: &[usize], values: Bundle) -> Bundle {
        let mut pairs = Vec::with_capacity(numbers.len());
        for value in values.into_vec::<O>() {
            let key = &self.numbering.keys[numbers[pairs.len()]];
            pairs.push((key.clone(), value));
        }
        Bundle::of(pairs)
    }

    fn describe(&self, number: usize) -> Option<String> {
        Some(format!("{:?}", self.numbering.keys[number]))
    }

    #[cfg(feature = "portable")]
    fn portable(&mut self) -> &mut dyn super::portable::PortableKeys {
        &mut self.numbering
    }
}

/// Numbers keys in the order of their arrival, so that no result depends on a hash.
pub(super) struct Numbering<K> {
    pub keys: Vec<K>,
    numbers: HashMap<K, usize, RandomState>,
}

impl<K: Key> Numbering<K> {
    fn new() -> Self {
        let (keys, numbers) = Default::default();
        Self { keys, numbers }
    }

    #[inline]
    pub fn number_of(&mut self, key: &K) -> usize {
        match self.numbers.get(key) {
            Some(&number) => number,
            None => self.add(key),
        }
    }

    #[cold]
    fn add(&mut self, key: &K) -> usize {
        self.numbers.insert(key.clone(), self.keys.len());
        self.keys.push(key.clone());
        self.keys.len() - 1
    }
}
