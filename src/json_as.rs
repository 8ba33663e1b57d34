//! A macro for types that nanoserde cannot derive, because their values have to be checked.

/// Writes a type as a plainer one, and reads it back through a function that may refuse the value.
/// nanoserde's own `proxy` attribute cannot refuse one.
macro_rules! json_as {
    ($type:ty, $plain:ty, $write:expr, $read:expr) => {
        #[doc(hidden)]
        impl nanoserde::SerJson for $type {
            fn ser_json(&self, depth: usize, state: &mut nanoserde::SerJsonState) {
                let write: fn(&$type) -> $plain = $write;
                nanoserde::SerJson::ser_json(&write(self), depth, state);
            }
        }

        #[doc(hidden)]
        impl nanoserde::DeJson for $type {
            fn de_json(
                state: &mut nanoserde::DeJsonState,
                input: &mut std::str::Chars,
            ) -> Result<Self, nanoserde::DeJsonErr> {
                let read: fn($plain) -> Option<$type> = $read;
                let plain = nanoserde::DeJson::de_json(state, input)?;
                read(plain).ok_or_else(|| state.err_parse(stringify!($type)))
            }
        }
    };
}

pub(crate) use json_as;
