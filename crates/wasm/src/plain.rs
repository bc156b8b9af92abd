//! Plain data for JavaScript. It crosses as JSON, in one call, which takes a fraction of the code
//! and of the time that building each object from here would.

use alloc::string::String;
use alloc::vec::Vec;

use wasm_bindgen::prelude::*;

// The path starts at the generated bindings, in `www/engine/generated/VARIANT`.
#[wasm_bindgen(raw_module = "../../receive.ts")]
extern "C" {
    fn receive(json: &str) -> JsValue;
}

pub trait Plain {
    fn write(&self, json: &mut String);

    /// Whether to leave out a field that has this value.
    fn is_absent(&self) -> bool {
        false
    }
}

pub fn send(value: &dyn Plain) -> JsValue {
    let mut json = String::with_capacity(256);
    value.write(&mut json);
    receive(&json)
}

/// An object with these fields.
pub struct Object<'a>(pub &'a [(&'a str, &'a dyn Plain)]);

/// Makes a type plain, and declares it to TypeScript from the same list of fields.
macro_rules! plain {
    ($name:literal for $type:ty, |$it:ident| { $($field:literal: $script:literal = $value:expr,)* }) => {
        #[wasm_bindgen(typescript_custom_section)]
        const _: &str = concat!("export interface ", $name, " {", $($field, ": ", $script, ";",)* "}");

        impl $crate::plain::Plain for $type {
            fn write(&self, json: &mut alloc::string::String) {
                let $it = self;
                $crate::plain::Object(&[$(($field, &$value)),*]).write(json);
            }
        }
    };
}
pub(crate) use plain;

/// Puts a comma before any member of an object or a list but the first.
fn separate(json: &mut String) {
    if !matches!(json.as_bytes(), [.., b'{' | b'[']) {
        json.push(',');
    }
}

impl Plain for Object<'_> {
    fn write(&self, json: &mut String) {
        json.push('{');
        for (name, value) in self.0.iter().filter(|(_, value)| !value.is_absent()) {
            separate(json);
            json.push('"');
            json.push_str(name);
            json.push_str("\":");
            value.write(json);
        }
        json.push('}');
    }
}

impl<T: Plain> Plain for &[T] {
    fn write(&self, json: &mut String) {
        json.push('[');
        for item in *self {
            separate(json);
            item.write(json);
        }
        json.push(']');
    }
}

impl<T: Plain> Plain for Vec<T> {
    fn write(&self, json: &mut String) {
        self.as_slice().write(json);
    }
}

impl<T: Plain> Plain for Option<T> {
    fn write(&self, json: &mut String) {
        match self {
            Some(value) => value.write(json),
            None => json.push_str("null"),
        }
    }

    fn is_absent(&self) -> bool {
        self.is_none()
    }
}

impl Plain for &str {
    fn write(&self, json: &mut String) {
        json.push('"');
        for character in self.chars() {
            if matches!(character, '"' | '\\') {
                json.push('\\');
            }
            // JSON allows no control character, and none could be shown.
            json.push(character.max(' '));
        }
        json.push('"');
    }
}

impl Plain for String {
    fn write(&self, json: &mut String) {
        self.as_str().write(json);
    }
}

impl Plain for bool {
    fn write(&self, json: &mut String) {
        json.push_str(if *self { "true" } else { "false" });
    }
}

impl Plain for u64 {
    fn write(&self, json: &mut String) {
        if *self >= 10 {
            (self / 10).write(json);
        }
        json.push(char::from(b'0' + (self % 10) as u8));
    }
}

impl Plain for u32 {
    fn write(&self, json: &mut String) {
        u64::from(*self).write(json);
    }
}

impl Plain for usize {
    fn write(&self, json: &mut String) {
        (*self as u64).write(json);
    }
}

impl Plain for &dyn Plain {
    fn write(&self, json: &mut String) {
        (*self).write(json);
    }

    fn is_absent(&self) -> bool {
        (*self).is_absent()
    }
}
