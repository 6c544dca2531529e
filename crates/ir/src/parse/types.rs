//! Types.

use std::io::Write;

use super::large::is_large;
use super::refused::{refuse, too_old};
use super::tokens::too_deep;
use super::{Kind, Parser, Result, error};
use crate::{LongDouble, Name, Span, Type, limits};

/// The parameters in a function type such as `i32 (ptr, ...)`.
pub(super) struct ParamTypes {
    pub fixed: Vec<Type>,
    pub variadic: bool,
}

impl Parser<'_> {
    /// Any type but `void`.
    pub(super) fn ty(&mut self) -> Result<Type> {
        match self.type_or_void()? {
            Type::Void => Err(error(self.previous, "nothing can have the type `void` here")),
            ty => Ok(ty),
        }
    }

    pub(super) fn type_or_void(&mut self) -> Result<Type> {
        self.type_called(Name::None)
    }

    /// A type. If it is a struct that is spelled out here, it gets `name`.
    fn type_called(&mut self, name: Name) -> Result<Type> {
        if self.index.typed_pointers && self.eat_typed_pointer() {
            return Ok(Type::Ptr);
        }
        let start = self.token.span;
        let ty = match self.token.text {
            "[" | "<" | "{" => {
                let ty = self.nested(|parser| parser.compound(name))?;
                within_limits(ty, self.since(start))?
            }
            _ if self.token.kind == Kind::Local => self.named_type()?,
            word => self.simple_type(word)?,
        };
        self.has_large_numbers |= is_large(ty);
        Ok(ty)
    }

    /// The `(ptr, ...)` that makes a function type of a result type, if it comes next.
    pub(super) fn param_types(&mut self) -> Result<Option<ParamTypes>> {
        if !self.eat("(") {
            return Ok(None);
        }
        let (fixed, variadic) = self.param_list(Self::ty)?;
        Ok(Some(ParamTypes { fixed, variadic }))
    }

    /// Parameters up to the `)`, and whether they end in `...`.
    pub(super) fn param_list<T>(
        &mut self,
        mut param: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<(Vec<T>, bool)> {
        let mut variadic = false;
        let params = self.list(")", |parser| {
            variadic = parser.eat("...");
            match variadic {
                true if parser.at(")") => Ok(None),
                true => Err(parser.expected("`)` after `...`")),
                false => param(parser).map(Some),
            }
        })?;
        Ok((params.into_iter().flatten().collect(), variadic))
    }

    /// `%name = type …`. The type is read here as well as where it is used, to check it.
    pub(super) fn type_definition(&mut self) -> Result<()> {
        let name = self.local_name("a name")?;
        self.expect("=")?;
        self.expect("type")?;
        if !self.eat("opaque") {
            let ty = self.type_body(name)?;
            if let Some(definition) = self.index.types.get(&name) {
                definition.value.get_or_init(|| ty);
            }
        }
        Ok(())
    }

    /// Refuses a `load` or `getelementptr` that has only just got to its pointer's type, where LLVM
    /// 3.7 began to want another type first.
    pub(super) fn check_stated_type(&self, start: Span, before: &str, today: &str) -> Result<()> {
        if self.at(",") || &self.text[self.previous.range()] != "*" {
            return Ok(());
        }
        Err(too_old(self.since(start), "3.6", before, today))
    }

    /// Whether the next token names an opaque type, as that of an external variable may be.
    pub(super) fn at_opaque_type(&self) -> bool {
        let is_name = self.token.kind == Kind::Local && self.peek().text != "*";
        let name = is_name.then(|| super::tokens::name_of(self.token).ok()).flatten();
        let definition = name.and_then(|name| self.index.types.get(&name));
        definition.is_some_and(|definition| definition.start.text == "opaque")
    }

    fn simple_type(&mut self, word: &str) -> Result<Type> {
        let ty = match word {
            "void" => Type::Void,
            "ptr" => Type::Ptr,
            "float" => Type::Float,
            "double" => Type::Double,
            _ => match word.strip_prefix('i').and_then(|width| width.parse::<u64>().ok()) {
                None | Some(0) => {
                    LongDouble::from_keyword(word).ok_or_else(|| self.expected("a type"))?.ty()
                }
                Some(width) if width <= limits::INT_WIDTH.into() => Type::Int(width as u32),
                Some(width) if width <= limits::WIDE_INT_WIDTH.into() => {
                    self.wide_type(width as u32)
                }
                Some(_) => {
                    let what = format!("integers of more than {} bits", limits::WIDE_INT_WIDTH);
                    return Err(refuse(self.token.span, &what, "use an array of narrower ones"));
                }
            },
        };
        self.advance();
        Ok(ty)
    }

    /// Skips `T*`, if that comes next. `T` is never looked into, since it may mention the very type
    /// that is being defined.
    fn eat_typed_pointer(&mut self) -> bool {
        let end = self.detour(self.token, |parser| {
            let mut end = None;
            let mut well_formed = !parser.at("*") && parser.skip_group().is_ok();
            while well_formed && (parser.at("*") || parser.at("(")) {
                let star = parser.at("*");
                well_formed = parser.skip_group().is_ok();
                if star {
                    end = Some((parser.token, parser.previous));
                }
            }
            end
        });
        end.map(|end| (self.token, self.previous) = end).is_some()
    }

    fn compound(&mut self, name: Name) -> Result<Type> {
        if self.eat("[") {
            let len = self.count("the length of an array")?;
            self.expect("x")?;
            let element = self.element_type()?;
            self.expect("]")?;
            return Ok(Type::array(len, element));
        }
        let packed = self.eat("<");
        if !self.eat("{") {
            return self.vector();
        }
        let fields = self.list("}", Self::element_type)?;
        if packed {
            self.expect(">")?;
        }
        Ok(Type::aligned_structure(name, fields, packed, |field| self.align_of(field)))
    }

    fn vector(&mut self) -> Result<Type> {
        let lanes = self.count("the length of a vector")?;
        if !(1..=limits::VECTOR_LANES).contains(&lanes) {
            let message = format!("a vector has from 1 to {} lanes", limits::VECTOR_LANES);
            return Err(error(self.previous, message));
        }
        self.expect("x")?;
        let (start, lane) = (self.token.span, self.ty()?);
        if !lane.is_scalar() {
            return Err(error(
                self.since(start),
                "the lanes of a vector are integers, floats or pointers",
            ));
        }
        self.expect(">")?;
        Ok(Type::vector(lanes, lane))
    }

    fn named_type(&mut self) -> Result<Type> {
        let name = self.local_name("a type")?;
        let definition = self.index.types.get(&name);
        if let Some(&ty) = definition.and_then(|definition| definition.value.get()) {
            return Ok(ty);
        }
        let problem = match definition {
            None => format!("expected a type, but no type is called `%{name}`"),
            Some(_) if self.open_types.contains(&name) => {
                format!("`%{name}` holds itself; it can only hold a `ptr` to itself")
            }
            Some(definition) if definition.start.text == "opaque" => {
                format!("`%{name}` is opaque, so its size is not known")
            }
            Some(definition) => {
                self.open_types.push(name);
                let ty = self.defined(definition, |parser| parser.type_body(name));
                self.open_types.pop();
                return ty;
            }
        };
        Err(error(self.previous, problem))
    }

    /// What follows `%name = type`. A struct takes the name; for any other type it is an alias.
    fn type_body(&mut self, name: Name) -> Result<Type> {
        let start = self.token.span;
        if self.at("{") || (self.at("<") && self.peek().text == "{") {
            return self.type_called(name);
        }
        let ty = self.nested(Self::ty)?;
        // Writing stops at the end of the buffer, however long the whole would be.
        if write!(&mut vec![0; limits::ALIAS_LENGTH][..], "{ty}").is_err() {
            let message =
                format!("spelled out, this is over {} characters long", limits::ALIAS_LENGTH);
            return Err(error(self.since(start), message));
        }
        Ok(ty)
    }
}

fn within_limits(ty: Type, span: Span) -> Result<Type> {
    if ty.depth() > limits::NESTING {
        return Err(too_deep(span));
    }
    if ty.size() > limits::TYPE_BYTES {
        return Err(error(
            span,
            format!("a type may take up at most {} bytes", limits::TYPE_BYTES),
        ));
    }
    Ok(ty)
}
