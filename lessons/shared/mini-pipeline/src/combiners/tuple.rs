//! A tuple of combiners is a combiner: each sees every input, so one pass gives all the results.

use crate::CombineFn;

macro_rules! tuple_of_combiners {
    ($($combiner:ident $index:tt),+) => {
        impl<T: Clone, $($combiner: CombineFn<T>),+> CombineFn<T> for ($($combiner,)+) {
            type Accumulator = ($($combiner::Accumulator,)+);
            type Output = ($($combiner::Output,)+);

            fn create_accumulator(&self) -> Self::Accumulator {
                ($(self.$index.create_accumulator(),)+)
            }

            fn add_input(&self, accumulator: &mut Self::Accumulator, input: T) {
                $(self.$index.add_input(&mut accumulator.$index, input.clone());)+
            }

            fn merge_accumulators(&self, accumulators: Vec<Self::Accumulator>) -> Self::Accumulator {
                let mut each = ($(Vec::<$combiner::Accumulator>::new(),)+);
                for accumulator in accumulators {
                    $(each.$index.push(accumulator.$index);)+
                }
                ($(self.$index.merge_accumulators(each.$index),)+)
            }

            fn extract_output(&self, accumulator: Self::Accumulator) -> Self::Output {
                ($(self.$index.extract_output(accumulator.$index),)+)
            }

            #[cfg(feature = "portable")]
            fn learn_coders(&self) {
                use crate::runner::portable::recipes::learn_tuple;
                $(self.$index.learn_coders();)+
                learn_tuple!($($combiner::Accumulator: $index),+);
                learn_tuple!($($combiner::Output: $index),+);
            }
        }
    };
}

tuple_of_combiners!(A 0, B 1);
tuple_of_combiners!(A 0, B 1, C 2);
tuple_of_combiners!(A 0, B 1, C 2, D 3);
tuple_of_combiners!(A 0, B 1, C 2, D 3, E 4);
tuple_of_combiners!(A 0, B 1, C 2, D 3, E 4, F 5);
