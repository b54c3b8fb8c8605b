//! A coder that works on bundles, so that its users need not know the elements' type.

use std::sync::Arc;

use portable_runner::coders::{Codec, Malformed, MissingCoder, codec, read_bytes, write_bytes};

use crate::runner::Bundle;
use crate::{Coder, CombineFn, Element};

pub(crate) type FindCoder = fn() -> Result<ElementCoder, MissingCoder>;

#[derive(Clone)]
pub(crate) struct ElementCoder(Arc<dyn OnBundles>);

trait OnBundles: Send + Sync {
    fn write(&self, bundle: &Bundle, position: usize, out: &mut Vec<u8>);
    fn read(&self, encoded: &[&[u8]]) -> Result<Bundle, Malformed>;
}

impl<T: Element> OnBundles for Codec<T> {
    fn write(&self, bundle: &Bundle, position: usize, out: &mut Vec<u8>) {
        (self.write)(&bundle.as_slice()[position], out);
    }

    fn read(&self, encoded: &[&[u8]]) -> Result<Bundle, Malformed> {
        let elements = encoded.iter().map(|bytes| (self.read)(&mut &**bytes));
        elements.collect::<Result<Vec<T>, _>>().map(Bundle::of)
    }
}

impl ElementCoder {
    pub fn of<T: Element>() -> Result<Self, MissingCoder> {
        Ok(Self(Arc::new(codec::<T>()?)))
    }

    /// The combiner's own coder if it has one, and otherwise that of the accumulator's type.
    pub fn of_accumulators<T, F: CombineFn<T>>(combiner: &Arc<F>) -> Result<Self, MissingCoder> {
        if combiner.accumulator_coder().is_none() {
            return Self::of::<F::Accumulator>();
        }
        fn coder<T, F: CombineFn<T>>(combiner: &F) -> &dyn Coder<F::Accumulator> {
            combiner
                .accumulator_coder()
                .expect("the combiner had a coder before")
        }
        let (writer, reader) = (Arc::clone(combiner), Arc::clone(combiner));
        Ok(Self(Arc::new(Codec::new(
            move |accumulator, out| write_bytes(&coder(&*writer).encode(accumulator), out),
            move |bytes| {
                coder(&*reader)
                    .decode(read_bytes(bytes)?)
                    .map_err(|_| Malformed)
            },
        ))))
    }

    /// Appends the bytes of one of the bundle's elements.
    pub fn write(&self, bundle: &Bundle, position: usize, out: &mut Vec<u8>) {
        self.0.write(bundle, position, out);
    }

    pub fn to_bytes(&self, bundle: &Bundle, position: usize) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.write(bundle, position, &mut bytes);
        bytes
    }

    /// One element for each of `encoded`. Like any fault in a user's code, bad bytes panic.
    pub fn read(&self, encoded: &[impl AsRef<[u8]>]) -> Bundle {
        let encoded = Vec::from_iter(encoded.iter().map(AsRef::as_ref));
        self.0
            .read(&encoded)
            .unwrap_or_else(|_| panic!("the coder cannot decode its own bytes"))
    }
}

/// Names the type, and shows the line that gives it a coder.
pub(super) fn advice(MissingCoder(path): MissingCoder) -> String {
    let pieces = path.split_inclusive(['<', '(', ' ', '&', '[']);
    let name: String = pieces.filter_map(|path| path.rsplit("::").next()).collect();
    let is_standard = ["std::", "core::", "alloc::"]
        .iter()
        .any(|it| path.starts_with(it));
    let line = match is_standard || name.contains(['<', '(', '[']) {
        true => format!("add this line:\n\n    mini_pipeline::coder!(type {name});\n"),
        false => format!(
            "add this line below the type, with the names of its fields:\n\n    \
            mini_pipeline::coder!({name} {{ first_field, second_field }});\n\n\
            docs/runners.md has the line for an enum, and for another crate's type."
        ),
    };
    format!("`{name}` must cross between workers here, and has no coder; {line}")
}
