// Written by `npm run generate`. Do not edit.
// @ts-nocheck
import type { Validator } from '../record/check-schema.ts'
import type { TimingRecord } from './timing-record.ts'
"use strict";
export const validate: Validator<TimingRecord> = validate10;

const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","$id":"urn:streamfeel:timing-record:1","title":"TimingRecord","type":"object","required":["tokens"],"properties":{"version":{"const":1},"id":{"type":"string"},"labels":{"type":"object","additionalProperties":{"type":"string"}},"tokens":{"type":"array","items":{"$ref":"#/definitions/TimedToken"}},"total_ns":{"$ref":"#/definitions/U64"},"outcome":{"enum":["ok","error","truncated","timeout","cancelled"]},"error":{"type":"string"},"untrusted":{"type":"string"},"painted":{"type":"boolean"},"usage":{"$ref":"#/definitions/Usage"},"cause":{"type":"string"},"status_ns":{"type":"array","items":{"type":"integer","minimum":0}},"load":{"$ref":"#/definitions/Load"},"prompt_id":{"type":"string"},"started_at":{"type":"string","pattern":"^\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:\\d\\d:\\d\\d(\\.\\d+)?(Z|[+-]\\d\\d:?\\d\\d)$"},"servers":{"type":"array","items":{"type":"string"}},"finding":{"$ref":"#/definitions/Finding"}},"definitions":{"U64":{"type":"integer","minimum":0,"maximum":18446744073709552000},"TimedToken":{"type":"object","required":["index","elapsed_ns"],"properties":{"index":{"type":"integer","minimum":0},"elapsed_ns":{"$ref":"#/definitions/U64"},"text":{"type":"string"},"kind":{"enum":["text","reasoning","tool"]},"word_boundary":{"type":"boolean"},"punctuation":{"type":"boolean"},"characters":{"type":"integer","minimum":0,"maximum":1048576},"before_first_word":{"type":"boolean"}}},"Usage":{"type":"object","properties":{"input_tokens":{"type":"integer","minimum":0},"output_tokens":{"type":"integer","minimum":0},"reasoning_tokens":{"type":"integer","minimum":0}}},"Load":{"type":"object","properties":{"concurrency":{"type":"number","exclusiveMinimum":0},"rate":{"type":"number","exclusiveMinimum":0},"arrivals":{"type":"string"},"protocol":{"type":"string"}}},"Finding":{"type":"object","required":["cause","evidence"],"properties":{"cause":{"enum":["proxy_buffering","compression_buffering","never_streamed","held_in_blocks"]},"evidence":{"type":"string"}}}}};
const schema13 = {"type":"integer","minimum":0,"maximum":18446744073709552000};
const schema15 = {"type":"object","properties":{"input_tokens":{"type":"integer","minimum":0},"output_tokens":{"type":"integer","minimum":0},"reasoning_tokens":{"type":"integer","minimum":0}}};
const schema16 = {"type":"object","properties":{"concurrency":{"type":"number","exclusiveMinimum":0},"rate":{"type":"number","exclusiveMinimum":0},"arrivals":{"type":"string"},"protocol":{"type":"string"}}};
const schema17 = {"type":"object","required":["cause","evidence"],"properties":{"cause":{"enum":["proxy_buffering","compression_buffering","never_streamed","held_in_blocks"]},"evidence":{"type":"string"}}};
const schema12 = {"type":"object","required":["index","elapsed_ns"],"properties":{"index":{"type":"integer","minimum":0},"elapsed_ns":{"$ref":"#/definitions/U64"},"text":{"type":"string"},"kind":{"enum":["text","reasoning","tool"]},"word_boundary":{"type":"boolean"},"punctuation":{"type":"boolean"},"characters":{"type":"integer","minimum":0,"maximum":1048576},"before_first_word":{"type":"boolean"}}};

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.index === undefined) && (missing0 = "index")) || ((data.elapsed_ns === undefined) && (missing0 = "elapsed_ns"))){
validate11.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'",schema:schema12.required,parentSchema:schema12,data}];
return false;
}
else {
if(data.index !== undefined){
let data0 = data.index;
const _errs1 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
validate11.errors = [{instancePath:instancePath+"/index",schemaPath:"#/properties/index/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema12.properties.index.type,parentSchema:schema12.properties.index,data:data0}];
return false;
}
if(errors === _errs1){
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 < 0 || isNaN(data0)){
validate11.errors = [{instancePath:instancePath+"/index",schemaPath:"#/properties/index/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema12.properties.index,data:data0}];
return false;
}
}
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.elapsed_ns !== undefined){
let data1 = data.elapsed_ns;
const _errs3 = errors;
const _errs4 = errors;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
validate11.errors = [{instancePath:instancePath+"/elapsed_ns",schemaPath:"#/definitions/U64/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema13.type,parentSchema:schema13,data:data1}];
return false;
}
if(errors === _errs4){
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 18446744073709552000 || isNaN(data1)){
validate11.errors = [{instancePath:instancePath+"/elapsed_ns",schemaPath:"#/definitions/U64/maximum",keyword:"maximum",params:{comparison: "<=", limit: 18446744073709552000},message:"must be <= 18446744073709552000",schema:18446744073709552000,parentSchema:schema13,data:data1}];
return false;
}
else {
if(data1 < 0 || isNaN(data1)){
validate11.errors = [{instancePath:instancePath+"/elapsed_ns",schemaPath:"#/definitions/U64/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema13,data:data1}];
return false;
}
}
}
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.text !== undefined){
let data2 = data.text;
const _errs6 = errors;
if(typeof data2 !== "string"){
validate11.errors = [{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.text.type,parentSchema:schema12.properties.text,data:data2}];
return false;
}
var valid0 = _errs6 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.kind !== undefined){
let data3 = data.kind;
const _errs8 = errors;
if(!(((data3 === "text") || (data3 === "reasoning")) || (data3 === "tool"))){
validate11.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/enum",keyword:"enum",params:{allowedValues: schema12.properties.kind.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.kind.enum,parentSchema:schema12.properties.kind,data:data3}];
return false;
}
var valid0 = _errs8 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.word_boundary !== undefined){
let data4 = data.word_boundary;
const _errs9 = errors;
if(typeof data4 !== "boolean"){
validate11.errors = [{instancePath:instancePath+"/word_boundary",schemaPath:"#/properties/word_boundary/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.word_boundary.type,parentSchema:schema12.properties.word_boundary,data:data4}];
return false;
}
var valid0 = _errs9 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.punctuation !== undefined){
let data5 = data.punctuation;
const _errs11 = errors;
if(typeof data5 !== "boolean"){
validate11.errors = [{instancePath:instancePath+"/punctuation",schemaPath:"#/properties/punctuation/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.punctuation.type,parentSchema:schema12.properties.punctuation,data:data5}];
return false;
}
var valid0 = _errs11 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.characters !== undefined){
let data6 = data.characters;
const _errs13 = errors;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
validate11.errors = [{instancePath:instancePath+"/characters",schemaPath:"#/properties/characters/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema12.properties.characters.type,parentSchema:schema12.properties.characters,data:data6}];
return false;
}
if(errors === _errs13){
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 1048576 || isNaN(data6)){
validate11.errors = [{instancePath:instancePath+"/characters",schemaPath:"#/properties/characters/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1048576},message:"must be <= 1048576",schema:1048576,parentSchema:schema12.properties.characters,data:data6}];
return false;
}
else {
if(data6 < 0 || isNaN(data6)){
validate11.errors = [{instancePath:instancePath+"/characters",schemaPath:"#/properties/characters/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema12.properties.characters,data:data6}];
return false;
}
}
}
}
var valid0 = _errs13 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.before_first_word !== undefined){
let data7 = data.before_first_word;
const _errs15 = errors;
if(typeof data7 !== "boolean"){
validate11.errors = [{instancePath:instancePath+"/before_first_word",schemaPath:"#/properties/before_first_word/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.before_first_word.type,parentSchema:schema12.properties.before_first_word,data:data7}];
return false;
}
var valid0 = _errs15 === errors;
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
else {
validate11.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.type,parentSchema:schema12,data}];
return false;
}
}
validate11.errors = vErrors;
return errors === 0;
}

const pattern0 = new RegExp("^\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:\\d\\d:\\d\\d(\\.\\d+)?(Z|[+-]\\d\\d:?\\d\\d)$", "u");

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
/*# sourceURL="urn:streamfeel:timing-record:1" */;
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.tokens === undefined) && (missing0 = "tokens")){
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
if(data.id !== undefined){
let data1 = data.id;
const _errs2 = errors;
if(typeof data1 !== "string"){
validate10.errors = [{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.id.type,parentSchema:schema11.properties.id,data:data1}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.labels !== undefined){
let data2 = data.labels;
const _errs4 = errors;
if(errors === _errs4){
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
for(const key0 in data2){
let data3 = data2[key0];
const _errs7 = errors;
if(typeof data3 !== "string"){
validate10.errors = [{instancePath:instancePath+"/labels/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/labels/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.labels.additionalProperties.type,parentSchema:schema11.properties.labels.additionalProperties,data:data3}];
return false;
}
var valid1 = _errs7 === errors;
if(!valid1){
break;
}
}
}
else {
validate10.errors = [{instancePath:instancePath+"/labels",schemaPath:"#/properties/labels/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.properties.labels.type,parentSchema:schema11.properties.labels,data:data2}];
return false;
}
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.tokens !== undefined){
let data4 = data.tokens;
const _errs9 = errors;
if(errors === _errs9){
if(Array.isArray(data4)){
var valid2 = true;
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
const _errs11 = errors;
if(!(validate11(data4[i0], {instancePath:instancePath+"/tokens/" + i0,parentData:data4,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate11.errors : vErrors.concat(validate11.errors);
errors = vErrors.length;
}
var valid2 = _errs11 === errors;
if(!valid2){
break;
}
}
}
else {
validate10.errors = [{instancePath:instancePath+"/tokens",schemaPath:"#/properties/tokens/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.tokens.type,parentSchema:schema11.properties.tokens,data:data4}];
return false;
}
}
var valid0 = _errs9 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.total_ns !== undefined){
let data6 = data.total_ns;
const _errs12 = errors;
const _errs13 = errors;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
validate10.errors = [{instancePath:instancePath+"/total_ns",schemaPath:"#/definitions/U64/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema13.type,parentSchema:schema13,data:data6}];
return false;
}
if(errors === _errs13){
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 18446744073709552000 || isNaN(data6)){
validate10.errors = [{instancePath:instancePath+"/total_ns",schemaPath:"#/definitions/U64/maximum",keyword:"maximum",params:{comparison: "<=", limit: 18446744073709552000},message:"must be <= 18446744073709552000",schema:18446744073709552000,parentSchema:schema13,data:data6}];
return false;
}
else {
if(data6 < 0 || isNaN(data6)){
validate10.errors = [{instancePath:instancePath+"/total_ns",schemaPath:"#/definitions/U64/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema13,data:data6}];
return false;
}
}
}
}
var valid0 = _errs12 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.outcome !== undefined){
let data7 = data.outcome;
const _errs15 = errors;
if(!(((((data7 === "ok") || (data7 === "error")) || (data7 === "truncated")) || (data7 === "timeout")) || (data7 === "cancelled"))){
validate10.errors = [{instancePath:instancePath+"/outcome",schemaPath:"#/properties/outcome/enum",keyword:"enum",params:{allowedValues: schema11.properties.outcome.enum},message:"must be equal to one of the allowed values",schema:schema11.properties.outcome.enum,parentSchema:schema11.properties.outcome,data:data7}];
return false;
}
var valid0 = _errs15 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.error !== undefined){
let data8 = data.error;
const _errs16 = errors;
if(typeof data8 !== "string"){
validate10.errors = [{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.error.type,parentSchema:schema11.properties.error,data:data8}];
return false;
}
var valid0 = _errs16 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.untrusted !== undefined){
let data9 = data.untrusted;
const _errs18 = errors;
if(typeof data9 !== "string"){
validate10.errors = [{instancePath:instancePath+"/untrusted",schemaPath:"#/properties/untrusted/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.untrusted.type,parentSchema:schema11.properties.untrusted,data:data9}];
return false;
}
var valid0 = _errs18 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.painted !== undefined){
let data10 = data.painted;
const _errs20 = errors;
if(typeof data10 !== "boolean"){
validate10.errors = [{instancePath:instancePath+"/painted",schemaPath:"#/properties/painted/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.painted.type,parentSchema:schema11.properties.painted,data:data10}];
return false;
}
var valid0 = _errs20 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.usage !== undefined){
let data11 = data.usage;
const _errs22 = errors;
const _errs23 = errors;
if(errors === _errs23){
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
if(data11.input_tokens !== undefined){
let data12 = data11.input_tokens;
const _errs25 = errors;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
validate10.errors = [{instancePath:instancePath+"/usage/input_tokens",schemaPath:"#/definitions/Usage/properties/input_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema15.properties.input_tokens.type,parentSchema:schema15.properties.input_tokens,data:data12}];
return false;
}
if(errors === _errs25){
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 < 0 || isNaN(data12)){
validate10.errors = [{instancePath:instancePath+"/usage/input_tokens",schemaPath:"#/definitions/Usage/properties/input_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema15.properties.input_tokens,data:data12}];
return false;
}
}
}
var valid5 = _errs25 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data11.output_tokens !== undefined){
let data13 = data11.output_tokens;
const _errs27 = errors;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
validate10.errors = [{instancePath:instancePath+"/usage/output_tokens",schemaPath:"#/definitions/Usage/properties/output_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema15.properties.output_tokens.type,parentSchema:schema15.properties.output_tokens,data:data13}];
return false;
}
if(errors === _errs27){
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 < 0 || isNaN(data13)){
validate10.errors = [{instancePath:instancePath+"/usage/output_tokens",schemaPath:"#/definitions/Usage/properties/output_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema15.properties.output_tokens,data:data13}];
return false;
}
}
}
var valid5 = _errs27 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data11.reasoning_tokens !== undefined){
let data14 = data11.reasoning_tokens;
const _errs29 = errors;
if(!(((typeof data14 == "number") && (!(data14 % 1) && !isNaN(data14))) && (isFinite(data14)))){
validate10.errors = [{instancePath:instancePath+"/usage/reasoning_tokens",schemaPath:"#/definitions/Usage/properties/reasoning_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema15.properties.reasoning_tokens.type,parentSchema:schema15.properties.reasoning_tokens,data:data14}];
return false;
}
if(errors === _errs29){
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 < 0 || isNaN(data14)){
validate10.errors = [{instancePath:instancePath+"/usage/reasoning_tokens",schemaPath:"#/definitions/Usage/properties/reasoning_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema15.properties.reasoning_tokens,data:data14}];
return false;
}
}
}
var valid5 = _errs29 === errors;
}
else {
var valid5 = true;
}
}
}
}
else {
validate10.errors = [{instancePath:instancePath+"/usage",schemaPath:"#/definitions/Usage/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema15.type,parentSchema:schema15,data:data11}];
return false;
}
}
var valid0 = _errs22 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.cause !== undefined){
let data15 = data.cause;
const _errs31 = errors;
if(typeof data15 !== "string"){
validate10.errors = [{instancePath:instancePath+"/cause",schemaPath:"#/properties/cause/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.cause.type,parentSchema:schema11.properties.cause,data:data15}];
return false;
}
var valid0 = _errs31 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.status_ns !== undefined){
let data16 = data.status_ns;
const _errs33 = errors;
if(errors === _errs33){
if(Array.isArray(data16)){
var valid6 = true;
const len1 = data16.length;
for(let i1=0; i1<len1; i1++){
let data17 = data16[i1];
const _errs35 = errors;
if(!(((typeof data17 == "number") && (!(data17 % 1) && !isNaN(data17))) && (isFinite(data17)))){
validate10.errors = [{instancePath:instancePath+"/status_ns/" + i1,schemaPath:"#/properties/status_ns/items/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.status_ns.items.type,parentSchema:schema11.properties.status_ns.items,data:data17}];
return false;
}
if(errors === _errs35){
if((typeof data17 == "number") && (isFinite(data17))){
if(data17 < 0 || isNaN(data17)){
validate10.errors = [{instancePath:instancePath+"/status_ns/" + i1,schemaPath:"#/properties/status_ns/items/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema11.properties.status_ns.items,data:data17}];
return false;
}
}
}
var valid6 = _errs35 === errors;
if(!valid6){
break;
}
}
}
else {
validate10.errors = [{instancePath:instancePath+"/status_ns",schemaPath:"#/properties/status_ns/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.status_ns.type,parentSchema:schema11.properties.status_ns,data:data16}];
return false;
}
}
var valid0 = _errs33 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.load !== undefined){
let data18 = data.load;
const _errs37 = errors;
const _errs38 = errors;
if(errors === _errs38){
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
if(data18.concurrency !== undefined){
let data19 = data18.concurrency;
const _errs40 = errors;
if(errors === _errs40){
if((typeof data19 == "number") && (isFinite(data19))){
if(data19 <= 0 || isNaN(data19)){
validate10.errors = [{instancePath:instancePath+"/load/concurrency",schemaPath:"#/definitions/Load/properties/concurrency/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema16.properties.concurrency,data:data19}];
return false;
}
}
else {
validate10.errors = [{instancePath:instancePath+"/load/concurrency",schemaPath:"#/definitions/Load/properties/concurrency/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema16.properties.concurrency.type,parentSchema:schema16.properties.concurrency,data:data19}];
return false;
}
}
var valid8 = _errs40 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data18.rate !== undefined){
let data20 = data18.rate;
const _errs42 = errors;
if(errors === _errs42){
if((typeof data20 == "number") && (isFinite(data20))){
if(data20 <= 0 || isNaN(data20)){
validate10.errors = [{instancePath:instancePath+"/load/rate",schemaPath:"#/definitions/Load/properties/rate/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema16.properties.rate,data:data20}];
return false;
}
}
else {
validate10.errors = [{instancePath:instancePath+"/load/rate",schemaPath:"#/definitions/Load/properties/rate/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema16.properties.rate.type,parentSchema:schema16.properties.rate,data:data20}];
return false;
}
}
var valid8 = _errs42 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data18.arrivals !== undefined){
let data21 = data18.arrivals;
const _errs44 = errors;
if(typeof data21 !== "string"){
validate10.errors = [{instancePath:instancePath+"/load/arrivals",schemaPath:"#/definitions/Load/properties/arrivals/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema16.properties.arrivals.type,parentSchema:schema16.properties.arrivals,data:data21}];
return false;
}
var valid8 = _errs44 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data18.protocol !== undefined){
let data22 = data18.protocol;
const _errs46 = errors;
if(typeof data22 !== "string"){
validate10.errors = [{instancePath:instancePath+"/load/protocol",schemaPath:"#/definitions/Load/properties/protocol/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema16.properties.protocol.type,parentSchema:schema16.properties.protocol,data:data22}];
return false;
}
var valid8 = _errs46 === errors;
}
else {
var valid8 = true;
}
}
}
}
}
else {
validate10.errors = [{instancePath:instancePath+"/load",schemaPath:"#/definitions/Load/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema16.type,parentSchema:schema16,data:data18}];
return false;
}
}
var valid0 = _errs37 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.prompt_id !== undefined){
let data23 = data.prompt_id;
const _errs48 = errors;
if(typeof data23 !== "string"){
validate10.errors = [{instancePath:instancePath+"/prompt_id",schemaPath:"#/properties/prompt_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.prompt_id.type,parentSchema:schema11.properties.prompt_id,data:data23}];
return false;
}
var valid0 = _errs48 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.started_at !== undefined){
let data24 = data.started_at;
const _errs50 = errors;
if(errors === _errs50){
if(typeof data24 === "string"){
if(!pattern0.test(data24)){
validate10.errors = [{instancePath:instancePath+"/started_at",schemaPath:"#/properties/started_at/pattern",keyword:"pattern",params:{pattern: "^\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:\\d\\d:\\d\\d(\\.\\d+)?(Z|[+-]\\d\\d:?\\d\\d)$"},message:"must match pattern \""+"^\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:\\d\\d:\\d\\d(\\.\\d+)?(Z|[+-]\\d\\d:?\\d\\d)$"+"\"",schema:"^\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:\\d\\d:\\d\\d(\\.\\d+)?(Z|[+-]\\d\\d:?\\d\\d)$",parentSchema:schema11.properties.started_at,data:data24}];
return false;
}
}
else {
validate10.errors = [{instancePath:instancePath+"/started_at",schemaPath:"#/properties/started_at/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.started_at.type,parentSchema:schema11.properties.started_at,data:data24}];
return false;
}
}
var valid0 = _errs50 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.servers !== undefined){
let data25 = data.servers;
const _errs52 = errors;
if(errors === _errs52){
if(Array.isArray(data25)){
var valid9 = true;
const len2 = data25.length;
for(let i2=0; i2<len2; i2++){
let data26 = data25[i2];
const _errs54 = errors;
if(typeof data26 !== "string"){
validate10.errors = [{instancePath:instancePath+"/servers/" + i2,schemaPath:"#/properties/servers/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.servers.items.type,parentSchema:schema11.properties.servers.items,data:data26}];
return false;
}
var valid9 = _errs54 === errors;
if(!valid9){
break;
}
}
}
else {
validate10.errors = [{instancePath:instancePath+"/servers",schemaPath:"#/properties/servers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.servers.type,parentSchema:schema11.properties.servers,data:data25}];
return false;
}
}
var valid0 = _errs52 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.finding !== undefined){
let data27 = data.finding;
const _errs56 = errors;
const _errs57 = errors;
if(errors === _errs57){
if(data27 && typeof data27 == "object" && !Array.isArray(data27)){
let missing1;
if(((data27.cause === undefined) && (missing1 = "cause")) || ((data27.evidence === undefined) && (missing1 = "evidence"))){
validate10.errors = [{instancePath:instancePath+"/finding",schemaPath:"#/definitions/Finding/required",keyword:"required",params:{missingProperty: missing1},message:"must have required property '"+missing1+"'",schema:schema17.required,parentSchema:schema17,data:data27}];
return false;
}
else {
if(data27.cause !== undefined){
let data28 = data27.cause;
const _errs59 = errors;
if(!((((data28 === "proxy_buffering") || (data28 === "compression_buffering")) || (data28 === "never_streamed")) || (data28 === "held_in_blocks"))){
validate10.errors = [{instancePath:instancePath+"/finding/cause",schemaPath:"#/definitions/Finding/properties/cause/enum",keyword:"enum",params:{allowedValues: schema17.properties.cause.enum},message:"must be equal to one of the allowed values",schema:schema17.properties.cause.enum,parentSchema:schema17.properties.cause,data:data28}];
return false;
}
var valid11 = _errs59 === errors;
}
else {
var valid11 = true;
}
if(valid11){
if(data27.evidence !== undefined){
let data29 = data27.evidence;
const _errs60 = errors;
if(typeof data29 !== "string"){
validate10.errors = [{instancePath:instancePath+"/finding/evidence",schemaPath:"#/definitions/Finding/properties/evidence/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema17.properties.evidence.type,parentSchema:schema17.properties.evidence,data:data29}];
return false;
}
var valid11 = _errs60 === errors;
}
else {
var valid11 = true;
}
}
}
}
else {
validate10.errors = [{instancePath:instancePath+"/finding",schemaPath:"#/definitions/Finding/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema17.type,parentSchema:schema17,data:data27}];
return false;
}
}
var valid0 = _errs56 === errors;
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
}
}
}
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
