//! Taking values apart into scalars.
//!
//! Operations work on scalars. Between operations a value is *held* as its scalars too, unless it
//! is a vector that the target keeps in its [vector registers](super::vectors).

use smallvec::smallvec;
use whittle_ir::{Const, Id, Type, Value};

use super::vectors::{self, Vector};
use super::{Legalizer, Scalar, Scalars};
use crate::routines::is_thread_local;

impl<'c> Legalizer<'c> {
    /// A value of a scalar type.
    pub fn scalar(&mut self, value: Value) -> Scalar<'c> {
        match value {
            Value::Inst(inst) => self.insts[inst][0],
            Value::Const(Const::Int(int)) => Scalar::int(self.code, int),
            _ => self.held(value)[0],
        }
    }

    pub fn scalars(&mut self, value: Value) -> Scalars<'c> {
        match value {
            Value::Const(constant) if !matches!(constant, Const::Expr(_)) => {
                self.constant(constant)
            }
            _ if self.is_whole(self.f.type_of(value)) => {
                let known = value.as_inst().and_then(|inst| self.lanes[inst].clone());
                known.unwrap_or_else(|| self.vector(value).lanes(self.f.type_of(value).lane()))
            }
            _ => self.held(value),
        }
    }

    pub fn held(&mut self, value: Value) -> Scalars<'c> {
        match value {
            Value::Inst(inst) => Scalars::from_slice(&self.insts[inst]),
            Value::Param(param) => Scalars::from_slice(&self.params[param.index()]),
            Value::Const(constant @ Const::Expr(op)) => self.operation(&op, constant.ty(), None),
            Value::Const(constant) => {
                let scalars = self.constant(constant);
                self.hold(constant.ty(), scalars)
            }
        }
    }

    /// As [`held`](Self::held), with a mask in the one form that a phi of its type has.
    pub fn held_by_phi(&mut self, value: Value) -> Scalars<'c> {
        let ty = self.f.type_of(value);
        if !self.is_whole(ty) || ty.lane() != Type::I1 {
            return self.held(value);
        }
        let lane = self.held_types(ty)[0].lane();
        self.mask(value, lane).expect("every vector unit resizes integers").parts
    }

    /// How a `ty` with these scalars is held.
    pub fn hold(&self, ty: Type, scalars: Scalars<'c>) -> Scalars<'c> {
        if self.is_whole(ty) { Vector::from_lanes(ty, &scalars).parts } else { scalars }
    }

    pub fn held_types(&self, ty: Type) -> Vec<Type> {
        if self.is_whole(ty) {
            vectors::part_types(ty, self.code.rules)
        } else {
            ty.scalar_types().collect()
        }
    }

    pub fn is_whole(&self, ty: Type) -> bool {
        vectors::is_whole(ty, self.code.rules)
    }

    fn constant(&mut self, constant: Const) -> Scalars<'c> {
        let (code, ty) = (self.code, constant.ty());
        match constant {
            Const::Int(int) => smallvec![Scalar::int(code, int)],
            Const::Address(symbol, offset) if is_thread_local(self.module, symbol) => {
                smallvec![
                    code.call_routine(symbol.as_str(), Type::Ptr, &[])[0].offset(offset as u64)
                ]
            }
            // Any value will do, and zero keeps the spare bits of an odd width clear.
            Const::Undef(_) | Const::Poison(_) if ty.is_scalar() => {
                smallvec![Scalar::zero(code, ty)]
            }
            _ if ty.is_scalar() => smallvec![Scalar::new(code, ty, constant.into())],
            _ => {
                let elements = (0..).map_while(|index| constant.element(index));
                elements.flat_map(|element| self.scalars(element.into())).collect()
            }
        }
    }
}
