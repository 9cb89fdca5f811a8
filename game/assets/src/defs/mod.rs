//! The asset types, one in each file. `kind.rs` lists them.

macro_rules! declare_modules {
    ($($kind:ident: $file:ident::$def:ident, $id:ident, $map:ident;)*) => {$(
        mod $file;
        pub use $file::*;
    )*};
}
crate::kind::for_each_asset_type!(declare_modules);
