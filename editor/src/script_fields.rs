//! Registers an Inspector editor for each type that script fields use.

use assets::{BiomeDef, ContainerKind, EnemyDef, FloorDef, HazardDef, PickupKind, PropDef, Rarity};
use assets::{LampDef, RoomKind, ZoneDef};
use fyrox::asset::{Resource, TypedResourceData};
use fyrox::core::algebra::Vector2;
use fyrox::gui::inspector::editors::collection::VecCollectionPropertyEditorDefinition;
use fyrox::gui::inspector::editors::enumeration::{EnumPropertyEditorDefinition, InspectableEnum};
use fyrox::gui::inspector::editors::inherit::InheritablePropertyEditorDefinition;
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyroxed_base::plugins::inspector::editors::resource::ResourceFieldPropertyEditorDefinition;
use fyroxed_base::Editor;
use shadow_raiders::{ContainerDesign, EnemyDesign, NestDesign, PickupDesign, Prefabs, PropDesign};
use shadow_raiders::{DoorDesign, HazardDesign, LampDesign, RaiderDesign, WireDesign, ZoneDesign};

/// A drop-down list of an enum's `ALL`.
macro_rules! drop_down {
    ($choice:ty) => {
        EnumPropertyEditorDefinition::<$choice> {
            variant_generator: |index| <$choice>::ALL[index],
            index_generator: |choice| *choice as usize,
            names_generator: || <$choice>::ALL.iter().map(ToString::to_string).collect(),
        }
    };
}

pub fn register(editor: &Editor) {
    let editors = &editor.property_editors;
    editors.register_inheritable_inspectable::<Prefabs>();
    editors.register_inheritable_inspectable::<RaiderDesign>();
    editors.register_inheritable_inspectable::<EnemyDesign>();
    editors.register_inheritable_inspectable::<NestDesign>();
    editors.register_inheritable_inspectable::<ContainerDesign>();
    editors.register_inheritable_inspectable::<PickupDesign>();
    editors.register_inheritable_inspectable::<PropDesign>();
    editors.register_inheritable_inspectable::<HazardDesign>();
    editors.register_inheritable_inspectable::<DoorDesign>();
    editors.register_inheritable_inspectable::<WireDesign>();
    editors.register_inheritable_inspectable::<ZoneDesign>();
    editors.register_inheritable_inspectable::<LampDesign>();
    add_choice(editors, drop_down!(ContainerKind));
    add_choice(editors, drop_down!(PickupKind));
    add_choice(editors, drop_down!(Rarity));
    add_choice(editors, drop_down!(RoomKind));

    add_asset::<EnemyDef>(editor);
    add_asset::<PropDef>(editor);
    add_asset::<HazardDef>(editor);
    add_asset::<ZoneDef>(editor);
    add_asset::<LampDef>(editor);
    add_asset::<BiomeDef>(editor);
    add_asset::<FloorDef>(editor);
    editors.insert(VecCollectionPropertyEditorDefinition::<Vector2<f32>>::new());
    editors.insert(InheritablePropertyEditorDefinition::<Vec<Vector2<f32>>>::new());
}

/// Registers the editors for a field that refers to an asset or to a list of assets.
fn add_asset<T: TypedResourceData>(editor: &Editor) {
    let editors = &editor.property_editors;
    editors.insert(ResourceFieldPropertyEditorDefinition::<T>::new(
        editor.message_sender.clone(),
    ));
    editors.insert(InheritablePropertyEditorDefinition::<Option<Resource<T>>>::new());
    editors.insert(VecCollectionPropertyEditorDefinition::<Option<Resource<T>>>::new());
}

fn add_choice<T: InspectableEnum>(
    editors: &PropertyEditorDefinitionContainer,
    list: EnumPropertyEditorDefinition<T>,
) {
    editors.insert(list);
    editors.insert(InheritablePropertyEditorDefinition::<T>::new());
}
