//! How the linker sees a symbol.

use crate::Symbol;

/// How the linker sees a function, variable or alias.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Linking {
    /// Who else may see it, and what happens if they define it too.
    pub linkage: Linkage,
    /// Whether it is seen outside its executable or shared library.
    pub visibility: Visibility,
    /// Whether it is known to be in this executable or shared library.
    pub dso_local: bool,
    /// Whether its address does not matter, but only its contents.
    pub unnamed_addr: Option<UnnamedAddr>,
    /// The group that the linker keeps one copy of.
    pub comdat: Option<Symbol>,
    /// Whether it is `dso_local`, and yet exported from what may be a shared library. The linker
    /// then lets no code reach it directly by its public name.
    pub is_in_library: bool,
    /// Whether it is `weak` only in that the dynamic linker may put another definition in its
    /// place, which the module flag `SemanticInterposition` allows. The text says `external`.
    pub is_interposable: bool,
    /// Whether each thread has its own copy of the variable.
    pub thread_local: bool,
}

impl Linking {
    /// The linkage that is written in the text, and in the object file.
    pub fn written(self) -> Linkage {
        match self.linkage {
            Linkage::Weak if self.is_interposable => Linkage::External,
            linkage => linkage,
        }
    }
}

keywords! {
    /// Which files see a symbol, and what happens if several define it.
    #[derive(Default)]
    pub enum Linkage {
        /// Every file sees it, and one defines it.
        #[default]
        External = "external",
        /// Only this file sees it: C's `static`.
        Internal = "internal",
        /// Only this file sees it, and the object file does not even name it.
        Private = "private",
        /// Another file defines it. This copy is for the optimizer to read, and is not emitted.
        AvailableExternally = "available_externally",
        /// Another file's definition may replace it, and it may go if it is unused.
        LinkOnce = "linkonce",
        /// As `linkonce`, but every definition means the same.
        LinkOnceOdr = "linkonce_odr",
        /// Another file's definition may replace it.
        Weak = "weak",
        /// As `weak`, but every definition means the same.
        WeakOdr = "weak_odr",
        /// A zeroed variable that is merged with others of its name.
        Common = "common",
        /// An array that is joined to others of its name, such as `@llvm.global_ctors`.
        Appending = "appending",
        /// A declaration whose address is null if no file defines it.
        ExternWeak = "extern_weak",
    }
}

impl Linkage {
    /// Whether no other file can name the symbol.
    pub fn is_local(self) -> bool {
        matches!(self, Linkage::Internal | Linkage::Private)
    }

    /// Whether a definition here is the very one that the program will use. One that is only sure to
    /// *mean* the same is not: another file's copy may have been optimized differently.
    pub fn is_exact(self) -> bool {
        self == Linkage::External || self.is_local()
    }

    /// Whether the linker may pick a definition that behaves differently from the one here.
    pub fn is_replaceable(self) -> bool {
        matches!(self, Linkage::LinkOnce | Linkage::Weak | Linkage::Common | Linkage::ExternWeak)
    }
}

keywords! {
    /// Whether a symbol is seen outside its executable or shared library.
    #[derive(Default)]
    pub enum Visibility {
        /// It is.
        #[default]
        Default = "default",
        /// It is not.
        Hidden = "hidden",
        /// It is, but cannot be replaced from there.
        Protected = "protected",
    }
}

keywords! {
    /// To whom a symbol's address does not matter.
    pub enum UnnamedAddr {
        /// To this file.
        Local = "local_unnamed_addr",
        /// To anyone.
        Global = "unnamed_addr",
    }
}
