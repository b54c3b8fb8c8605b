//! The unit in which elements move between steps.

use std::any::Any;
use std::ops::Range;
use std::sync::Arc;

use super::{Stamp, Stamps};
use crate::Element;

/// The most elements in one bundle: enough to spread the cost of a call, few enough to stay in
/// the processor's cache from one step to the next.
pub(crate) const BUNDLE_SIZE: usize = 2048;

const TYPES_MATCH: &str = "`apply` connects only steps whose types match";

/// Some elements that one worker processes together, with their type hidden.
pub(crate) struct Bundle {
    holding: Holding,
    pub stamps: Stamps,
}

enum Holding {
    Own(Box<dyn Elements>),
    /// Part of a larger bundle. Its elements are copied only if a step needs to own them.
    Lent(Arc<Bundle>, Range<usize>),
}

impl Bundle {
    pub fn of<T: Element>(elements: Vec<T>) -> Self {
        Self::owning(Box::new(elements))
    }

    fn owning(elements: Box<dyn Elements>) -> Self {
        Self {
            holding: Holding::Own(elements),
            stamps: Stamps::same(Stamp::CREATED),
        }
    }

    /// A bundle that only refers to the elements in `range`.
    pub fn lend(self: &Arc<Self>, range: Range<usize>) -> Self {
        Self {
            holding: Holding::Lent(Arc::clone(self), range.clone()),
            stamps: self.stamps.slice(range),
        }
    }

    pub fn stamped(mut self, stamps: Stamps) -> Self {
        self.stamps = stamps;
        self
    }

    pub fn take_stamps(&mut self) -> Stamps {
        std::mem::replace(&mut self.stamps, Stamps::same(Stamp::CREATED))
    }

    /// The list that the elements are in, and which part of it they are.
    fn place(&self) -> (&dyn Elements, Range<usize>) {
        match &self.holding {
            Holding::Own(elements) => (&**elements, 0..elements.len()),
            Holding::Lent(lender, part) => {
                let (elements, Range { start, .. }) = lender.place();
                (elements, start + part.start..start + part.end)
            }
        }
    }

    fn own(&mut self) -> &mut dyn Elements {
        if let Holding::Lent(..) = self.holding {
            let (elements, range) = self.place();
            self.holding = elements.slice(range).holding;
        }
        match &mut self.holding {
            Holding::Own(elements) => &mut **elements,
            Holding::Lent(..) => unreachable!("they were just copied"),
        }
    }

    pub fn into_vec<T: Element>(mut self) -> Vec<T> {
        std::mem::take(self.as_vec_mut())
    }

    pub fn as_slice<T: Element>(&self) -> &[T] {
        let (elements, range) = self.place();
        let elements: &dyn Any = elements;
        &elements.downcast_ref::<Vec<T>>().expect(TYPES_MATCH)[range]
    }

    pub fn as_vec_mut<T: Element>(&mut self) -> &mut Vec<T> {
        let elements: &mut dyn Any = self.own();
        elements.downcast_mut().expect(TYPES_MATCH)
    }

    pub fn len(&self) -> usize {
        self.place().1.len()
    }

    /// A new bundle with copies of the elements at `positions`.
    pub fn pick(&self, positions: &[usize]) -> Self {
        let (elements, range) = self.place();
        let picked = elements.pick(range.start, positions);
        picked.stamped(self.stamps.pick(positions))
    }

    /// Adds the elements of another bundle at the end.
    pub fn append(&mut self, mut other: Self) {
        self.stamps.append(self.len(), &other.stamps, other.len());
        self.own().append(other.own());
    }

    /// Moves all the elements out.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, self.pick(&[]))
    }

    /// The element at `position`, as `Debug` prints it.
    pub fn describe(&self, position: usize) -> String {
        let (elements, range) = self.place();
        elements.describe(range.start + position)
    }
}

impl Clone for Bundle {
    fn clone(&self) -> Self {
        let (elements, range) = self.place();
        let stamps = self.stamps.slice(0..range.len());
        elements.slice(range).stamped(stamps)
    }
}

/// What the runner can do with a `Vec<T>` without knowing `T`.
trait Elements: Any + Send + Sync {
    fn len(&self) -> usize;
    fn pick(&self, start: usize, positions: &[usize]) -> Bundle;
    fn slice(&self, range: Range<usize>) -> Bundle;
    fn append(&mut self, other: &mut dyn Any);
    fn describe(&self, position: usize) -> String;
}

impl<T: Element> Elements for Vec<T> {
    fn len(&self) -> usize {
        Vec::len(self)
    }

    fn pick(&self, start: usize, positions: &[usize]) -> Bundle {
        let mut picked = Vec::with_capacity(positions.len());
        for &position in positions {
            picked.push(self[start + position].clone());
        }
        Bundle::of(picked)
    }

    fn slice(&self, range: Range<usize>) -> Bundle {
        Bundle::of(self[range].to_vec())
    }

    fn append(&mut self, other: &mut dyn Any) {
        Vec::append(self, other.downcast_mut().expect(TYPES_MATCH));
    }

    fn describe(&self, position: usize) -> String {
        format!("{:?}", self[position])
    }
}
