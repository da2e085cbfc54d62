// Written by `npm run generate`. Do not edit.
// @ts-nocheck
import type { Validator } from '../record/check-schema.ts'
import type { BaselineDocument } from './baseline.ts'
"use strict";
export const validate: Validator<BaselineDocument> = validate10;

const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","$id":"urn:streamfeel:baseline:1","title":"BaselineDocument","type":"object","required":["version","baselines"],"properties":{"version":{"const":1},"baselines":{"type":"array","items":{"$ref":"#/definitions/Baseline"}}},"definitions":{"Baseline":{"type":"object","required":["test","name","kind","score_profile","scenario","requests","failed","metrics"],"properties":{"test":{"type":"string"},"name":{"type":"string"},"kind":{"enum":["exact","measured"]},"policy":{"type":"string"},"score_profile":{"type":"string"},"scenario":{"type":"object","additionalProperties":true},"requests":{"type":"integer","minimum":1},"failed":{"type":"integer","minimum":0},"score_factors":{"type":"object","additionalProperties":{"type":"number","exclusiveMinimum":0}},"metrics":{"type":"object","additionalProperties":{"anyOf":[{"$ref":"#/definitions/BaselineMetric"},{"type":"null"}]}}}},"BaselineMetric":{"type":"object","required":["mean","p95","worst"],"properties":{"mean":{"type":"number"},"p95":{"type":"number"},"worst":{"type":"number"}}}}};
const schema12 = {"type":"object","required":["test","name","kind","score_profile","scenario","requests","failed","metrics"],"properties":{"test":{"type":"string"},"name":{"type":"string"},"kind":{"enum":["exact","measured"]},"policy":{"type":"string"},"score_profile":{"type":"string"},"scenario":{"type":"object","additionalProperties":true},"requests":{"type":"integer","minimum":1},"failed":{"type":"integer","minimum":0},"score_factors":{"type":"object","additionalProperties":{"type":"number","exclusiveMinimum":0}},"metrics":{"type":"object","additionalProperties":{"anyOf":[{"$ref":"#/definitions/BaselineMetric"},{"type":"null"}]}}}};
const schema13 = {"type":"object","required":["mean","p95","worst"],"properties":{"mean":{"type":"number"},"p95":{"type":"number"},"worst":{"type":"number"}}};

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((((((((data.test === undefined) && (missing0 = "test")) || ((data.name === undefined) && (missing0 = "name"))) || ((data.kind === undefined) && (missing0 = "kind"))) || ((data.score_profile === undefined) && (missing0 = "score_profile"))) || ((data.scenario === undefined) && (missing0 = "scenario"))) || ((data.requests === undefined) && (missing0 = "requests"))) || ((data.failed === undefined) && (missing0 = "failed"))) || ((data.metrics === undefined) && (missing0 = "metrics"))){
validate11.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'",schema:schema12.required,parentSchema:schema12,data}];
return false;
}
else {
if(data.test !== undefined){
let data0 = data.test;
const _errs1 = errors;
if(typeof data0 !== "string"){
validate11.errors = [{instancePath:instancePath+"/test",schemaPath:"#/properties/test/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.test.type,parentSchema:schema12.properties.test,data:data0}];
return false;
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.name !== undefined){
let data1 = data.name;
const _errs3 = errors;
if(typeof data1 !== "string"){
validate11.errors = [{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.name.type,parentSchema:schema12.properties.name,data:data1}];
return false;
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.kind !== undefined){
let data2 = data.kind;
const _errs5 = errors;
if(!((data2 === "exact") || (data2 === "measured"))){
validate11.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/enum",keyword:"enum",params:{allowedValues: schema12.properties.kind.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.kind.enum,parentSchema:schema12.properties.kind,data:data2}];
return false;
}
var valid0 = _errs5 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.policy !== undefined){
let data3 = data.policy;
const _errs6 = errors;
if(typeof data3 !== "string"){
validate11.errors = [{instancePath:instancePath+"/policy",schemaPath:"#/properties/policy/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.policy.type,parentSchema:schema12.properties.policy,data:data3}];
return false;
}
var valid0 = _errs6 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.score_profile !== undefined){
let data4 = data.score_profile;
const _errs8 = errors;
if(typeof data4 !== "string"){
validate11.errors = [{instancePath:instancePath+"/score_profile",schemaPath:"#/properties/score_profile/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.score_profile.type,parentSchema:schema12.properties.score_profile,data:data4}];
return false;
}
var valid0 = _errs8 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.scenario !== undefined){
let data5 = data.scenario;
const _errs10 = errors;
if(errors === _errs10){
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
}
else {
validate11.errors = [{instancePath:instancePath+"/scenario",schemaPath:"#/properties/scenario/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.scenario.type,parentSchema:schema12.properties.scenario,data:data5}];
return false;
}
}
var valid0 = _errs10 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.requests !== undefined){
let data6 = data.requests;
const _errs13 = errors;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
validate11.errors = [{instancePath:instancePath+"/requests",schemaPath:"#/properties/requests/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema12.properties.requests.type,parentSchema:schema12.properties.requests,data:data6}];
return false;
}
if(errors === _errs13){
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 < 1 || isNaN(data6)){
validate11.errors = [{instancePath:instancePath+"/requests",schemaPath:"#/properties/requests/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema12.properties.requests,data:data6}];
return false;
}
}
}
var valid0 = _errs13 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.failed !== undefined){
let data7 = data.failed;
const _errs15 = errors;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
validate11.errors = [{instancePath:instancePath+"/failed",schemaPath:"#/properties/failed/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema12.properties.failed.type,parentSchema:schema12.properties.failed,data:data7}];
return false;
}
if(errors === _errs15){
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 < 0 || isNaN(data7)){
validate11.errors = [{instancePath:instancePath+"/failed",schemaPath:"#/properties/failed/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema12.properties.failed,data:data7}];
return false;
}
}
}
var valid0 = _errs15 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.score_factors !== undefined){
let data8 = data.score_factors;
const _errs17 = errors;
if(errors === _errs17){
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
for(const key0 in data8){
let data9 = data8[key0];
const _errs20 = errors;
if(errors === _errs20){
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 <= 0 || isNaN(data9)){
validate11.errors = [{instancePath:instancePath+"/score_factors/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/score_factors/additionalProperties/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema12.properties.score_factors.additionalProperties,data:data9}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/score_factors/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/score_factors/additionalProperties/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema12.properties.score_factors.additionalProperties.type,parentSchema:schema12.properties.score_factors.additionalProperties,data:data9}];
return false;
}
}
var valid1 = _errs20 === errors;
if(!valid1){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/score_factors",schemaPath:"#/properties/score_factors/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.score_factors.type,parentSchema:schema12.properties.score_factors,data:data8}];
return false;
}
}
var valid0 = _errs17 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.metrics !== undefined){
let data10 = data.metrics;
const _errs22 = errors;
if(errors === _errs22){
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
for(const key1 in data10){
let data11 = data10[key1];
const _errs25 = errors;
const _errs26 = errors;
let valid3 = false;
const _errs27 = errors;
const _errs28 = errors;
if(errors === _errs28){
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
let missing1;
if((((data11.mean === undefined) && (missing1 = "mean")) || ((data11.p95 === undefined) && (missing1 = "p95"))) || ((data11.worst === undefined) && (missing1 = "worst"))){
const err0 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/definitions/BaselineMetric/required",keyword:"required",params:{missingProperty: missing1},message:"must have required property '"+missing1+"'",schema:schema13.required,parentSchema:schema13,data:data11};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
else {
if(data11.mean !== undefined){
let data12 = data11.mean;
const _errs30 = errors;
if(!((typeof data12 == "number") && (isFinite(data12)))){
const err1 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/mean",schemaPath:"#/definitions/BaselineMetric/properties/mean/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema13.properties.mean.type,parentSchema:schema13.properties.mean,data:data12};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
var valid5 = _errs30 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data11.p95 !== undefined){
let data13 = data11.p95;
const _errs32 = errors;
if(!((typeof data13 == "number") && (isFinite(data13)))){
const err2 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/p95",schemaPath:"#/definitions/BaselineMetric/properties/p95/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema13.properties.p95.type,parentSchema:schema13.properties.p95,data:data13};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid5 = _errs32 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data11.worst !== undefined){
let data14 = data11.worst;
const _errs34 = errors;
if(!((typeof data14 == "number") && (isFinite(data14)))){
const err3 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/worst",schemaPath:"#/definitions/BaselineMetric/properties/worst/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema13.properties.worst.type,parentSchema:schema13.properties.worst,data:data14};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid5 = _errs34 === errors;
}
else {
var valid5 = true;
}
}
}
}
}
else {
const err4 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/definitions/BaselineMetric/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema13.type,parentSchema:schema13,data:data11};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
var _valid0 = _errs27 === errors;
valid3 = valid3 || _valid0;
if(!valid3){
const _errs36 = errors;
if(data11 !== null){
const err5 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/metrics/additionalProperties/anyOf/1/type",keyword:"type",params:{type: "null"},message:"must be null",schema:schema12.properties.metrics.additionalProperties.anyOf[1].type,parentSchema:schema12.properties.metrics.additionalProperties.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var _valid0 = _errs36 === errors;
valid3 = valid3 || _valid0;
}
if(!valid3){
const err6 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/metrics/additionalProperties/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema12.properties.metrics.additionalProperties.anyOf,parentSchema:schema12.properties.metrics.additionalProperties,data:data11};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
validate11.errors = vErrors;
return false;
}
else {
errors = _errs26;
if(vErrors !== null){
if(_errs26){
vErrors.length = _errs26;
}
else {
vErrors = null;
}
}
}
var valid2 = _errs25 === errors;
if(!valid2){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/metrics",schemaPath:"#/properties/metrics/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.metrics.type,parentSchema:schema12.properties.metrics,data:data10}];
return false;
}
}
var valid0 = _errs22 === errors;
}
else {
var valid0 = true;
}
}
}
}
}
}
}
}
}
}
}
}
else {
validate11.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.type,parentSchema:schema12,data}];
return false;
}
}
validate11.errors = vErrors;
return errors === 0;
}


function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
/*# sourceURL="urn:streamfeel:baseline:1" */;
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.version === undefined) && (missing0 = "version")) || ((data.baselines === undefined) && (missing0 = "baselines"))){
validate10.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'",schema:schema11.required,parentSchema:schema11,data}];
return false;
}
else {
if(data.version !== undefined){
let data0 = data.version;
const _errs1 = errors;
if(1 !== data0){
validate10.errors = [{instancePath:instancePath+"/version",schemaPath:"#/properties/version/const",keyword:"const",params:{allowedValue: 1},message:"must be equal to constant",schema:1,parentSchema:schema11.properties.version,data:data0}];
return false;
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.baselines !== undefined){
let data1 = data.baselines;
const _errs2 = errors;
if(errors === _errs2){
if(Array.isArray(data1)){
var valid1 = true;
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
const _errs4 = errors;
if(!(validate11(data1[i0], {instancePath:instancePath+"/baselines/" + i0,parentData:data1,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate11.errors : vErrors.concat(validate11.errors);
errors = vErrors.length;
}
var valid1 = _errs4 === errors;
if(!valid1){
break;
}
}
}
else {
validate10.errors = [{instancePath:instancePath+"/baselines",schemaPath:"#/properties/baselines/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.baselines.type,parentSchema:schema11.properties.baselines,data:data1}];
return false;
}
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
}
}
}
else {
validate10.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.type,parentSchema:schema11,data}];
return false;
}
}
validate10.errors = vErrors;
return errors === 0;
}
