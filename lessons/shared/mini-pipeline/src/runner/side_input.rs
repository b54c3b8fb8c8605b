use std::sync::{Arc, Mutex};

use super::element_wise::Emitter;
use super::{Bundle, Context, Handle, Step, lock};
use crate::{Element, PCollection, View};

impl<T: Element> PCollection<T> {
    /// Like `element_wise`, and `process` also gets to see the value of a view.
    pub(crate) fn element_wise_beside<S: Element, O: Element>(
        &self,
        view: &View<S>,
        process: impl Fn(T, &S, &mut Emitter<O>) + Send + Sync + 'static,
    ) -> PCollection<O> {
        let process = Arc::new(move |bundle, side: &Bundle, context: &Context| {
            let side = &side.as_slice::<S>()[0];
            Emitter::for_each(bundle, context, |element, out| process(element, side, out));
        });
        PCollection::new(self.handle.beside(&view.values.handle, process))
    }
}

type ProcessBeside = Arc<dyn Fn(Bundle, &Bundle, &Context) + Send + Sync>;

impl Handle {
    fn beside(&self, side: &Handle, process: ProcessBeside) -> Self {
        // A step of its own, so that it differs from the main input even if both are one node.
        let side = side.union(&[]);
        let side_node = side.node;
        let start = move |workers| -> Arc<dyn Step> {
            Arc::new(WithSideInput {
                process: Arc::clone(&process),
                side_node,
                side: Mutex::default(),
                waiting: (0..workers).map(|_| Mutex::default()).collect(),
            })
        };
        self.join(&[side], Box::new(start))
    }
}

/// Holds its main input back until the side input is complete.
struct WithSideInput {
    process: ProcessBeside,
    side_node: usize,
    side: Mutex<Option<Bundle>>,
    /// The bundles that each worker still has to process.
    waiting: Vec<Mutex<Vec<Bundle>>>,
}

impl Step for WithSideInput {
    fn process(&self, bundle: Bundle, context: &Context) {
        if bundle.len() == 0 {
            return;
        }
        if context.sender == self.side_node {
            *lock(&self.side) = Some(bundle);
        } else {
            lock(&self.waiting[context.worker]).push(bundle);
        }
    }

    fn finish(&self, context: &Context) {
        let side = lock(&self.side).take();
        let sizes = self
            .waiting
            .iter()
            .map(|bundles| lock(bundles).iter().map(Bundle::len).sum::<usize>());
        context.on_each_worker(sizes.sum(), &|context| {
            for bundle in std::mem::take(&mut *lock(&self.waiting[context.worker])) {
                match &side {
                    Some(side) => (self.process)(bundle, side, context),
                    None => context.fail(NO_VALUE.to_owned()),
                }
            }
        });
    }
}

const NO_VALUE: &str = "its side input has no value, because the collection behind the view is \
    empty; give the combine a default";
