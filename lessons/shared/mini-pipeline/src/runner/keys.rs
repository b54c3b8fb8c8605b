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

    /// Learns another worker's keys, and returns the number that each of them has here.
    fn absorb(&mut self, other: Box<dyn Keys>) -> Vec<usize>;

    /// The opposite of `split`.
    fn join(&self, numbers: &[usize], values: Bundle) -> Bundle;

    fn describe(&self, number: usize) -> Option<String>;
}

/// A global combine is a combine per key in which every element has the same key.
pub(crate) fn one_key() -> Box<dyn Keys> {
    Box::new(OneKey)
}

struct OneKey;

impl Keys for OneKey {
    fn len(&self) -> usize {
        1
    }

    fn split(&mut self, elements: Bundle) -> (Vec<usize>, Bundle) {
        (vec![0; elements.len()], elements)
    }

    fn absorb(&mut self, _other: Box<dyn Keys>) -> Vec<usize> {
        vec![0]
    }

    fn join(&self, _numbers: &[usize], values: Bundle) -> Bundle {
        values
    }

    fn describe(&self, _number: usize) -> Option<String> {
        None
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

    fn absorb(&mut self, other: Box<dyn Keys>) -> Vec<usize> {
        let Ok(other) = (other as Box<dyn Any>).downcast::<Self>() else {
            unreachable!("the workers of one step have one type of key")
        };
        self.numbering.absorb(other.numbering)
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
}

/// Numbers keys in the order of their arrival, so that no result depends on a hash.
struct Numbering<K> {
    keys: Vec<K>,
    numbers: HashMap<K, usize, RandomState>,
}

impl<K: Key> Numbering<K> {
    fn new() -> Self {
        let (keys, numbers) = Default::default();
        Self { keys, numbers }
    }

    #[inline]
    fn number_of(&mut self, key: &K) -> usize {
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

    fn absorb(&mut self, other: Self) -> Vec<usize> {
        let mut numbers = Vec::with_capacity(other.keys.len());
        for key in &other.keys {
            numbers.push(self.number_of(key));
        }
        numbers
    }
}
