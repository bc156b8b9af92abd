//! Writes the check page's results as JSON.

use wasm_bindgen::prelude::*;

/// UTF-8. Bytes take less code to write than characters.
pub type Json = Vec<u8>;

pub trait Plain {
    fn write(&self, json: &mut Json);

    /// Whether to leave out a field that has this value.
    fn is_absent(&self) -> bool {
        false
    }
}

pub fn send(value: &dyn Plain) -> JsValue {
    let mut json = Json::new();
    value.write(&mut json);
    js_sys::JSON::parse(&String::from_utf8_lossy(&json)).unwrap_or_default()
}

/// An object, as a function that writes its fields.
pub struct Object<Fields>(pub Fields);

/// An [`Object`] with these fields.
macro_rules! object {
    ($($field:literal: $value:expr),* $(,)?) => {
        $crate::check::plain::Object(|json: &mut $crate::check::plain::Json| {
            $($crate::check::plain::write_field(json, $field, &$value);)*
        })
    };
}

/// Makes a type plain, and declares it to TypeScript from the same list of fields.
macro_rules! plain {
    ($name:literal for $type:ty, |$it:ident| { $($field:literal: $script:literal = $value:expr,)* }) => {
        #[wasm_bindgen(typescript_custom_section)]
        const _: &str = concat!("export interface ", $name, " {", $($field, ": ", $script, ";",)* "}");

        impl $crate::check::plain::Plain for $type {
            fn write(&self, json: &mut $crate::check::plain::Json) {
                let $it = self;
                $crate::check::plain::object!($($field: $value),*).write(json);
            }
        }
    };
}
pub(crate) use {object, plain};

/// Puts a comma before any member of an object or a list but the first.
fn separate(json: &mut Json) {
    if !matches!(json[..], [.., b'{' | b'[']) {
        json.push(b',');
    }
}

fn write_name(json: &mut Json, name: &str) {
    separate(json);
    name.write(json);
    json.push(b':');
}

pub fn write_field(json: &mut Json, name: &str, value: &impl Plain) {
    if !value.is_absent() {
        write_name(json, name);
        value.write(json);
    }
}

impl<Fields: Fn(&mut Json)> Plain for Object<Fields> {
    fn write(&self, json: &mut Json) {
        json.push(b'{');
        (self.0)(json);
        json.push(b'}');
    }
}

impl<T: Plain> Plain for [T] {
    fn write(&self, json: &mut Json) {
        json.push(b'[');
        for item in self {
            separate(json);
            item.write(json);
        }
        json.push(b']');
    }
}

impl<T: Plain> Plain for Vec<T> {
    fn write(&self, json: &mut Json) {
        self.as_slice().write(json);
    }
}

impl<T: Plain> Plain for Option<T> {
    fn write(&self, json: &mut Json) {
        match self {
            Some(value) => value.write(json),
            None => json.extend_from_slice(b"null"),
        }
    }

    fn is_absent(&self) -> bool {
        self.is_none()
    }
}

impl Plain for str {
    fn write(&self, json: &mut Json) {
        json.push(b'"');
        for byte in self.bytes() {
            if matches!(byte, b'"' | b'\\') {
                json.push(b'\\');
            }
            // JSON allows no control character, and none could be shown.
            json.push(byte.max(b' '));
        }
        json.push(b'"');
    }
}

impl Plain for String {
    fn write(&self, json: &mut Json) {
        self.as_str().write(json);
    }
}

impl Plain for bool {
    fn write(&self, json: &mut Json) {
        json.extend_from_slice(if *self { b"true" } else { b"false" });
    }
}

impl Plain for u64 {
    fn write(&self, json: &mut Json) {
        if *self >= 10 {
            (self / 10).write(json);
        }
        json.push(b'0' + (self % 10) as u8);
    }
}

impl Plain for i64 {
    fn write(&self, json: &mut Json) {
        json.extend((*self < 0).then_some(b'-'));
        self.unsigned_abs().write(json);
    }
}

impl Plain for u32 {
    fn write(&self, json: &mut Json) {
        u64::from(*self).write(json);
    }
}

impl Plain for usize {
    fn write(&self, json: &mut Json) {
        (*self as u64).write(json);
    }
}

impl<T: Plain + ?Sized> Plain for &T {
    fn write(&self, json: &mut Json) {
        (*self).write(json);
    }
}

impl Plain for curling_core::Square {
    fn write(&self, json: &mut Json) {
        object! { "x": u32::from(self.x), "y": u32::from(self.y) }.write(json);
    }
}

impl Plain for curling_core::Direction {
    fn write(&self, json: &mut Json) {
        self.name().write(json);
    }
}
