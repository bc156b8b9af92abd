//! Turns results into plain JavaScript values.
//!
//! `serde-wasm-bindgen` does the same and more, but its hash map of names makes the widget's
//! script larger by over a kilobyte. This takes only what results are made of: numbers, strings,
//! options, lists, structs, and enums that are bare names or have a `tag`.

use std::cell::RefCell;
use std::fmt::Error as Unsupported;

use js_sys::Array;
use serde::Serialize;
use serde::ser::{Impossible, SerializeSeq, SerializeStruct, Serializer};
use wasm_bindgen::prelude::*;

type Outcome<T = JsValue> = Result<T, Unsupported>;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Object)]
    pub type Fields;
    #[wasm_bindgen(constructor, js_class = Object)]
    fn new() -> Fields;
    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Fields, name: JsValue, value: JsValue);
}

/// The name of a field or a variant. There are few, and each is decoded only once.
fn name(text: &'static str) -> JsValue {
    thread_local!(static KNOWN: RefCell<Vec<(&'static str, JsValue)>> = const { RefCell::new(Vec::new()) });
    KNOWN.with_borrow_mut(|known| {
        if let Some((_, value)) = known.iter().find(|(other, _)| std::ptr::eq(*other, text)) {
            return value.clone();
        }
        let value = JsValue::from_str(text);
        known.push((text, value.clone()));
        value
    })
}

pub struct Plain;

/// Methods for the values that JavaScript takes as they are.
macro_rules! as_they_are {
    ($($method:ident: $type:ty),*) => {$(
        fn $method(self, value: $type) -> Outcome {
            Ok(value.into())
        }
    )*};
}

/// Methods for what no result holds.
macro_rules! unsupported {
    ($($method:ident($($type:ty),*) -> $output:ty;)*) => {$(
        fn $method(self, $(_: $type),*) -> Outcome<$output> {
            Err(Unsupported)
        }
    )*};
}

type Never = Impossible<JsValue, Unsupported>;

impl Serializer for Plain {
    type Ok = JsValue;
    type Error = Unsupported;
    type SerializeSeq = List;
    type SerializeStruct = Fields;
    type SerializeTuple = Never;
    type SerializeTupleStruct = Never;
    type SerializeTupleVariant = Never;
    type SerializeMap = Never;
    type SerializeStructVariant = Never;

    as_they_are!(serialize_bool: bool, serialize_str: &str, serialize_f32: f32, serialize_f64: f64);
    as_they_are!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32);
    as_they_are!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32);

    // A `usize` arrives as one of these.
    fn serialize_u64(self, value: u64) -> Outcome {
        self.serialize_f64(value as f64)
    }

    fn serialize_i64(self, value: i64) -> Outcome {
        self.serialize_f64(value as f64)
    }

    fn serialize_char(self, value: char) -> Outcome {
        self.serialize_str(value.encode_utf8(&mut [0; 4]))
    }

    fn serialize_none(self) -> Outcome {
        Ok(JsValue::UNDEFINED)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Outcome {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &'static str) -> Outcome {
        Ok(name(variant))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Outcome {
        value.serialize(self)
    }

    fn serialize_seq(self, _: Option<usize>) -> Outcome<List> {
        Ok(List(Array::new()))
    }

    fn serialize_struct(self, _: &str, _: usize) -> Outcome<Fields> {
        Ok(Fields::new())
    }

    fn serialize_newtype_variant<T: ?Sized>(self, _: &str, _: u32, _: &str, _: &T) -> Outcome {
        Err(Unsupported)
    }

    unsupported! {
        serialize_bytes(&[u8]) -> JsValue;
        serialize_unit() -> JsValue;
        serialize_unit_struct(&str) -> JsValue;
        serialize_tuple(usize) -> Never;
        serialize_tuple_struct(&str, usize) -> Never;
        serialize_tuple_variant(&str, u32, &str, usize) -> Never;
        serialize_map(Option<usize>) -> Never;
        serialize_struct_variant(&str, u32, &str, usize) -> Never;
    }
}

pub struct List(Array);

impl SerializeSeq for List {
    type Ok = JsValue;
    type Error = Unsupported;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Outcome<()> {
        self.0.push(&value.serialize(Plain)?);
        Ok(())
    }

    fn end(self) -> Outcome {
        Ok(self.0.into())
    }
}

impl SerializeStruct for Fields {
    type Ok = JsValue;
    type Error = Unsupported;

    fn serialize_field<T: Serialize + ?Sized>(
        &mut self,
        key: &'static str,
        value: &T,
    ) -> Outcome<()> {
        self.set(name(key), value.serialize(Plain)?);
        Ok(())
    }

    fn end(self) -> Outcome {
        Ok(self.into())
    }
}
