use std::any::Any;
use std::ops::Range;

use super::{Stamp, Stamps};
use crate::Element;

/// The most elements in one bundle: enough to spread the cost of a call, few enough to stay in
/// the processor's cache from one step to the next.
pub(crate) const BUNDLE_SIZE: usize = 2048;

const TYPES_MATCH: &str = "`apply` connects only steps whose types match";

/// Some elements that one worker processes together, with their type hidden.
pub(crate) struct Bundle {
    elements: Box<dyn Elements>,
    pub stamps: Stamps,
}

impl Bundle {
    pub fn of<T: Element>(elements: Vec<T>) -> Self {
        Self {
            elements: Box::new(elements),
            stamps: Stamps::Same(Stamp::CREATED),
        }
    }

    pub fn stamped(mut self, stamps: Stamps) -> Self {
        self.stamps = stamps;
        self
    }

    pub fn take_stamps(&mut self) -> Stamps {
        std::mem::replace(&mut self.stamps, Stamps::Same(Stamp::CREATED))
    }

    pub fn into_vec<T: Element>(self) -> Vec<T> {
        let elements: Box<dyn Any> = self.elements;
        match elements.downcast() {
            Ok(elements) => *elements,
            Err(_) => unreachable!("{TYPES_MATCH}"),
        }
    }

    pub fn as_slice<T: Element>(&self) -> &[T] {
        let elements: &dyn Any = &*self.elements;
        elements.downcast_ref::<Vec<T>>().expect(TYPES_MATCH)
    }

    pub fn as_vec_mut<T: Element>(&mut self) -> &mut Vec<T> {
        let elements: &mut dyn Any = &mut *self.elements;
        elements.downcast_mut().expect(TYPES_MATCH)
    }

    pub fn len(&self) -> usize {
        self.elements.len()
    }

    /// A new bundle with copies of the elements at `positions`.
    pub fn pick(&self, positions: &[usize]) -> Self {
        self.elements
            .pick(positions)
            .stamped(self.stamps.pick(positions))
    }

    /// A new bundle with copies of the elements in `range`.
    pub fn slice(&self, range: Range<usize>) -> Self {
        self.elements
            .slice(range.clone())
            .stamped(self.stamps.slice(range))
    }

    /// Moves all the elements out.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, self.slice(0..0))
    }

    /// The element at `position`, as `Debug` prints it.
    pub fn describe(&self, position: usize) -> String {
        self.elements.describe(position)
    }
}

impl Clone for Bundle {
    fn clone(&self) -> Self {
        self.slice(0..self.len())
    }
}

/// What the runner can do with a `Vec<T>` without knowing `T`.
trait Elements: Any + Send + Sync {
    fn len(&self) -> usize;
    fn pick(&self, positions: &[usize]) -> Bundle;
    fn slice(&self, range: Range<usize>) -> Bundle;
    fn describe(&self, position: usize) -> String;
}

impl<T: Element> Elements for Vec<T> {
    fn len(&self) -> usize {
        Vec::len(self)
    }

    fn pick(&self, positions: &[usize]) -> Bundle {
        let mut picked = Vec::with_capacity(positions.len());
        for &position in positions {
            picked.push(self[position].clone());
        }
        Bundle::of(picked)
    }

    fn slice(&self, range: Range<usize>) -> Bundle {
        Bundle::of(self[range].to_vec())
    }

    fn describe(&self, position: usize) -> String {
        format!("{:?}", self[position])
    }
}
