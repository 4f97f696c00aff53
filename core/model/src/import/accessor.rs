//! An accessor's numbers, of any component type, sparse or not.

use std::ops::RangeInclusive;

use glam::{DVec4, Mat4, Vec4};
use gltf::json::accessor::{ComponentType, Type};
use gltf::json::validation::{Checked, USize64};
use gltf::json::{self, Index};

use super::document::{Document, entry};
use crate::error::Refusal;

/// Elements that are known to lie within their bytes.
struct Elements<'a> {
    bytes: &'a [u8],
    stride: usize,
    component: ComponentType,
    width: usize,
    count: usize,
}

impl<'a> Elements<'a> {
    fn new(
        (view, stride): (&'a [u8], Option<usize>),
        offset: USize64,
        (component, width): (ComponentType, usize),
        count: USize64,
    ) -> Option<Self> {
        let (size, count) = (component.size() * width, usize::try_from(count.0).ok()?);
        let stride = stride.unwrap_or(size);
        let length = count.checked_sub(1)?.checked_mul(stride)?.checked_add(size)?;
        let bytes = view.get(usize::try_from(offset.0).ok()?..)?.get(..length)?;
        (stride >= size).then_some(Self { bytes, stride, component, width, count })
    }

    /// Only a matrix has more than one column.
    fn get(&self, at: usize, column: usize) -> DVec4 {
        let mut numbers = DVec4::ZERO;
        for part in 0..self.width.min(4) {
            let b = &self.bytes[at * self.stride + (4 * column + part) * self.component.size()..];
            numbers[part] = match self.component {
                ComponentType::I8 => b[0].cast_signed().into(),
                ComponentType::U8 => b[0].into(),
                ComponentType::I16 => i16::from_le_bytes([b[0], b[1]]).into(),
                ComponentType::U16 => u16::from_le_bytes([b[0], b[1]]).into(),
                ComponentType::U32 => u32::from_le_bytes([b[0], b[1], b[2], b[3]]).into(),
                ComponentType::F32 => f32::from_le_bytes([b[0], b[1], b[2], b[3]]).into(),
            };
        }
        numbers
    }

    /// Where `index` is among a sparse accessor's indices, which rise.
    fn position(&self, index: usize) -> Option<usize> {
        let (mut low, mut high) = (0, self.count);
        while low < high {
            let middle = low.midpoint(high);
            match (self.get(middle, 0).x as usize).cmp(&index) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Equal => return Some(middle),
                std::cmp::Ordering::Greater => high = middle,
            }
        }
        None
    }
}

/// It is read in place, so that the work goes with the triangles and not with its length.
pub(super) struct Accessor<'a> {
    index: usize,
    count: u64,
    width: usize,
    /// What a whole number is divided by, if it stands for a fraction.
    full_scale: Option<f64>,
    dense: Option<Elements<'a>>,
    /// Indices, and the values that go there.
    sparse: Option<[Elements<'a>; 2]>,
}

impl<'a> Accessor<'a> {
    /// One whose elements have one of these `widths`.
    pub fn open(
        document: &'a Document,
        index: Index<json::Accessor>,
        widths: RangeInclusive<usize>,
    ) -> Result<Self, Refusal> {
        let accessor = entry(&document.lists.accessors, "accessors", index)?;
        let damaged = |fault| Refusal::damaged("accessors", index.value(), fault);
        let shape = match (accessor.component_type, accessor.type_) {
            (Checked::Valid(component), Checked::Valid(kind))
                if kind != Type::Mat2 && widths.contains(&kind.multiplicity()) =>
            {
                (component.0, kind.multiplicity())
            }
            _ => return Err(damaged("has the wrong type for its use")),
        };
        let elements = |view, offset, shape, count| {
            Elements::new(document.view(view)?, offset, shape, count)
                .ok_or_else(|| damaged("does not fit its buffer view"))
        };
        let offset = accessor.byte_offset.unwrap_or_default();
        let dense = accessor.buffer_view.map(|view| elements(view, offset, shape, accessor.count));
        let sparse = accessor.sparse.as_ref().map(|sparse| {
            let (indices, values) = (&sparse.indices, &sparse.values);
            let Checked::Valid(whole) = indices.component_type else {
                return Err(damaged("has sparse indices that are not whole numbers"));
            };
            Ok([
                elements(indices.buffer_view, indices.byte_offset, (whole.0, 1), sparse.count)?,
                elements(values.buffer_view, values.byte_offset, shape, sparse.count)?,
            ])
        });
        let full_scale = match shape.0 {
            ComponentType::I8 => Some(i8::MAX.into()),
            ComponentType::U8 => Some(u8::MAX.into()),
            ComponentType::I16 => Some(i16::MAX.into()),
            ComponentType::U16 => Some(u16::MAX.into()),
            ComponentType::U32 | ComponentType::F32 => None,
        };
        Ok(Self {
            index: index.value(),
            count: accessor.count.0,
            width: shape.1,
            full_scale: full_scale.filter(|_| accessor.normalized),
            dense: dense.transpose()?,
            sparse: sparse.transpose()?,
        })
    }

    /// Element `at`, with zero for the parts that it lacks.
    pub fn vector(&self, at: usize) -> Result<Vec4, Refusal> {
        let raw = self.raw(at, 0)?;
        Ok(self.full_scale.map_or(raw, |full| (raw / full).max(DVec4::NEG_ONE)).as_vec4())
    }

    /// Element `at`, as a colour that is opaque unless it has an alpha.
    pub fn colour(&self, at: usize) -> Result<Vec4, Refusal> {
        self.vector(at).map(|colour| if self.width == 4 { colour } else { colour.with_w(1.0) })
    }

    /// Element `at` of one that was opened with a width of 16.
    pub fn matrix(&self, at: usize) -> Result<Mat4, Refusal> {
        let [x, y, z, w] = [0, 1, 2, 3].map(|column| self.raw(at, column).map(|it| it.as_vec4()));
        Ok(Mat4::from_cols(x?, y?, z?, w?))
    }

    /// Element `at`, as a vertex's index.
    pub fn whole(&self, at: usize) -> Result<usize, Refusal> {
        Ok(self.raw(at, 0)?.x as usize)
    }

    fn raw(&self, at: usize, column: usize) -> Result<DVec4, Refusal> {
        let damaged = |fault| Refusal::damaged("accessors", self.index, fault);
        if at as u64 >= self.count {
            return Err(damaged("is too short for the indices that read it"));
        }
        let changed = self
            .sparse
            .as_ref()
            .and_then(|[indices, values]| Some(values.get(indices.position(at)?, column)));
        let raw =
            changed.or_else(|| Some(self.dense.as_ref()?.get(at, column))).unwrap_or_default();
        if raw.is_finite() { Ok(raw) } else { Err(damaged("holds a number that is not finite")) }
    }
}
