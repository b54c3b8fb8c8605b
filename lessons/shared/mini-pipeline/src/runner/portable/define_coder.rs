//! What a [`coder!`](crate::coder) line turns into.

#[doc(hidden)]
#[macro_export]
macro_rules! define_coder {
    (type $type:ty) => {
        $crate::coders::submit!($crate::coders::Registration($crate::coders::register_family::<$type>));
    };
    (type $type:ty, with $coder:expr) => {
        const _: () = {
            use $crate::{Coder, coders::*};
            fn recipe() -> Result<Codec<$type>, MissingCoder> {
                Ok(Codec::new(
                    |value, out| write_bytes(&$coder.encode(value), out),
                    |bytes| $coder.decode(read_bytes(bytes)?).map_err(|_| Malformed),
                ))
            }
            submit!(Registration(|| learn(recipe)));
        };
    };
    (enum $name:ident {
        $($variant:ident $(($($unnamed:ident),* $(,)?))? $({$($named:ident),* $(,)?})?),+ $(,)?
    }) => {
        const _: () = {
            enum Tag { $($variant),+ }
            $crate::define_coder!(@shapes $name $(
                [Tag::$variant as u32] [Self::$variant] $(($($unnamed),*))? $({$($named),*})?;
            )+);
        };
    };
    ($name:ident $(($($unnamed:ident),* $(,)?))? $({$($named:ident),* $(,)?})?) => {
        $crate::define_coder!(@shapes $name [()] [Self] $(($($unnamed),*))? $({$($named),*})?;);
    };
    // A struct has one shape, and an enum one for each variant. A shape's tag is written first.
    (@shapes $name:ident $(
        [$tag:expr] [$($path:tt)*] $(($($unnamed:ident),*))? $({$($named:ident),*})?;
    )+) => {
        impl $crate::coders::Wire for $name {
            fn write(&self, out: &mut Vec<u8>) {
                match self {$(
                    $($path)* $(($($unnamed),*))? $({$($named),*})? => {
                        $crate::coders::Wire::write(&$tag, out);
                        $($($crate::coders::Wire::write($unnamed, out);)*)?
                        $($($crate::coders::Wire::write($named, out);)*)?
                    }
                )+}
            }

            fn read(bytes: &mut &[u8]) -> ::std::result::Result<Self, $crate::coders::Malformed> {
                $(if $crate::coders::skip_if(bytes, &$tag) {
                    $($(let $unnamed = $crate::coders::Wire::read(bytes)?;)*)?
                    $($(let $named = $crate::coders::Wire::read(bytes)?;)*)?
                    return Ok($($path)* $(($($unnamed),*))? $({$($named),*})?);
                })+
                Err($crate::coders::Malformed)
            }
        }
        $crate::define_coder!(type $name);
    };
}
