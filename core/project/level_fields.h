#pragma once

#include "core/generate/methods/methods.h"
#include "core/project/field_table.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

using LevelTable = FieldTable<LevelRules>;

/// Every rule of a level, in the order of the form and of the reference page.
const LevelTable& levelTable();

// Its groups. One that is for some methods only sets the scope of the table.
void addGridFields(LevelTable& table);
void addFigureEightFields(LevelTable& table);
void addGrowthFields(LevelTable& table);
void addSocketFields(LevelTable& table);
void addHallwayFields(LevelTable& table);
void addBuildingFields(LevelTable& table);
void addFlowFields(LevelTable& table);
void addMissionFields(LevelTable& table);
void addCorridorFields(LevelTable& table);
void addFurnishingFields(LevelTable& table);
void addPopulationFields(LevelTable& table);
void addLockFields(LevelTable& table);
void addDoorFields(LevelTable& table);
void addStealthFields(LevelTable& table);
void addAnomalyFields(LevelTable& table);
void addSeamFields(LevelTable& table);

}  // namespace oddfloor
