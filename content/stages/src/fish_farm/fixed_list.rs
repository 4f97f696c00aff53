//! Lists of a fixed length.
//!
//! Left to itself, the reader drops any items past the last that it wants, and so takes
//! `[2,5, 0, 3]` for the place `[2, 5, 0]`.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// Reads an array or a tuple from a list, and refuses a list that has more.
pub(super) fn read<'de, D, T>(list: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    list.deserialize_seq(Whole(PhantomData))
}

struct Whole<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Whole<T> {
    type Value = T;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list in square brackets")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<T, A::Error> {
        let wanted = T::deserialize(SeqAccessDeserializer::new(&mut items))?;
        let mut extra = 0;
        while items.next_element::<IgnoredAny>()?.is_some() {
            extra += 1;
        }
        if extra > 0 {
            let cause = format!("this list has {extra} too many: a fraction is 2.5, and not 2,5");
            return Err(A::Error::custom(cause));
        }
        Ok(wanted)
    }
}
