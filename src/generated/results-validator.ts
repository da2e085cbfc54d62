// Written by `npm run generate`. Do not edit.
// @ts-nocheck
import type { Validator } from '../record/check-schema.ts'
import type { ResultsDocument } from './results.ts'
"use strict";
export const validate: Validator<ResultsDocument> = validate10;

const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","$id":"urn:streamfeel:results:1","title":"ResultsDocument","type":"object","required":["version","score_profile","results"],"properties":{"version":{"const":1},"score_profile":{"type":"string"},"results":{"type":"array","items":{"$ref":"#/definitions/Result"}}},"definitions":{"Result":{"type":"object","required":["name","kind","labels","requests","failed","metrics"],"properties":{"name":{"type":"string"},"kind":{"enum":["exact","measured"]},"labels":{"type":"object","additionalProperties":{"type":"string"}},"scenario":{"type":"object","additionalProperties":true},"requests":{"type":"integer","minimum":0},"failed":{"type":"integer","minimum":0},"errors":{"type":"array","items":{"type":"string"}},"metrics":{"type":"object","additionalProperties":{"anyOf":[{"$ref":"#/definitions/Summary"},{"type":"null"}]}},"null_reasons":{"type":"object","additionalProperties":{"type":"string"}},"score_factors":{"type":"object","additionalProperties":{"type":"number","exclusiveMinimum":0}},"notes":{"type":"array","items":{"type":"string"}},"untrusted":{"type":"string"},"error_share":{"type":"number","exclusiveMinimum":0,"maximum":1},"diagnosis":{"type":"string"},"worst_requests":{"type":"array","items":{"$ref":"#/definitions/WorstRequest"}},"timelines":{"type":"object","properties":{"typical":{"$ref":"#/definitions/StoredTimeline"},"worst":{"$ref":"#/definitions/StoredTimeline"}}}}},"Summary":{"type":"object","required":["n","mean","sd","p50","p95","p99","min","max","ci95"],"properties":{"n":{"type":"integer","minimum":1},"mean":{"type":"number"},"sd":{"type":"number","minimum":0},"p50":{"type":"number"},"p95":{"type":"number"},"p99":{"type":"number"},"min":{"type":"number"},"max":{"type":"number"},"ci95":{"anyOf":[{"type":"array","items":{"type":"number"},"minItems":2,"maxItems":2},{"type":"null"}]},"se":{"type":"number","minimum":0},"df":{"type":"number","minimum":0}}},"WorstRequest":{"type":"object","required":["request","first_paint_ms","stall_ms","stall_at_ms","stall_after_tokens"],"properties":{"request":{"type":"integer","minimum":0},"id":{"type":"string"},"spis_r":{"type":"number"},"first_paint_ms":{"type":"number"},"stall_ms":{"type":"number"},"stall_at_ms":{"type":"number"},"stall_after_tokens":{"type":"number"}}},"StoredTimeline":{"type":"object","required":["request","text","painted"],"properties":{"request":{"type":"integer","minimum":0},"text":{"type":"string"},"stand_in":{"type":"boolean"},"generated":{"type":"string","pattern":"^[0-9:* ]*$"},"flushed":{"type":"string","pattern":"^[0-9:* ]*$"},"arrived":{"type":"string","pattern":"^[0-9:* ]*$"},"painted":{"type":"string","pattern":"^[0-9:* ]*$"}}}}};
const schema12 = {"type":"object","required":["name","kind","labels","requests","failed","metrics"],"properties":{"name":{"type":"string"},"kind":{"enum":["exact","measured"]},"labels":{"type":"object","additionalProperties":{"type":"string"}},"scenario":{"type":"object","additionalProperties":true},"requests":{"type":"integer","minimum":0},"failed":{"type":"integer","minimum":0},"errors":{"type":"array","items":{"type":"string"}},"metrics":{"type":"object","additionalProperties":{"anyOf":[{"$ref":"#/definitions/Summary"},{"type":"null"}]}},"null_reasons":{"type":"object","additionalProperties":{"type":"string"}},"score_factors":{"type":"object","additionalProperties":{"type":"number","exclusiveMinimum":0}},"notes":{"type":"array","items":{"type":"string"}},"untrusted":{"type":"string"},"error_share":{"type":"number","exclusiveMinimum":0,"maximum":1},"diagnosis":{"type":"string"},"worst_requests":{"type":"array","items":{"$ref":"#/definitions/WorstRequest"}},"timelines":{"type":"object","properties":{"typical":{"$ref":"#/definitions/StoredTimeline"},"worst":{"$ref":"#/definitions/StoredTimeline"}}}}};
const schema13 = {"type":"object","required":["n","mean","sd","p50","p95","p99","min","max","ci95"],"properties":{"n":{"type":"integer","minimum":1},"mean":{"type":"number"},"sd":{"type":"number","minimum":0},"p50":{"type":"number"},"p95":{"type":"number"},"p99":{"type":"number"},"min":{"type":"number"},"max":{"type":"number"},"ci95":{"anyOf":[{"type":"array","items":{"type":"number"},"minItems":2,"maxItems":2},{"type":"null"}]},"se":{"type":"number","minimum":0},"df":{"type":"number","minimum":0}}};
const schema14 = {"type":"object","required":["request","first_paint_ms","stall_ms","stall_at_ms","stall_after_tokens"],"properties":{"request":{"type":"integer","minimum":0},"id":{"type":"string"},"spis_r":{"type":"number"},"first_paint_ms":{"type":"number"},"stall_ms":{"type":"number"},"stall_at_ms":{"type":"number"},"stall_after_tokens":{"type":"number"}}};
const schema15 = {"type":"object","required":["request","text","painted"],"properties":{"request":{"type":"integer","minimum":0},"text":{"type":"string"},"stand_in":{"type":"boolean"},"generated":{"type":"string","pattern":"^[0-9:* ]*$"},"flushed":{"type":"string","pattern":"^[0-9:* ]*$"},"arrived":{"type":"string","pattern":"^[0-9:* ]*$"},"painted":{"type":"string","pattern":"^[0-9:* ]*$"}}};
const pattern0 = new RegExp("^[0-9:* ]*$", "u");

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((((((data.name === undefined) && (missing0 = "name")) || ((data.kind === undefined) && (missing0 = "kind"))) || ((data.labels === undefined) && (missing0 = "labels"))) || ((data.requests === undefined) && (missing0 = "requests"))) || ((data.failed === undefined) && (missing0 = "failed"))) || ((data.metrics === undefined) && (missing0 = "metrics"))){
validate11.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'",schema:schema12.required,parentSchema:schema12,data}];
return false;
}
else {
if(data.name !== undefined){
let data0 = data.name;
const _errs1 = errors;
if(typeof data0 !== "string"){
validate11.errors = [{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.name.type,parentSchema:schema12.properties.name,data:data0}];
return false;
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.kind !== undefined){
let data1 = data.kind;
const _errs3 = errors;
if(!((data1 === "exact") || (data1 === "measured"))){
validate11.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/enum",keyword:"enum",params:{allowedValues: schema12.properties.kind.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.kind.enum,parentSchema:schema12.properties.kind,data:data1}];
return false;
}
var valid0 = _errs3 === errors;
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
validate11.errors = [{instancePath:instancePath+"/labels/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/labels/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.labels.additionalProperties.type,parentSchema:schema12.properties.labels.additionalProperties,data:data3}];
return false;
}
var valid1 = _errs7 === errors;
if(!valid1){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/labels",schemaPath:"#/properties/labels/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.labels.type,parentSchema:schema12.properties.labels,data:data2}];
return false;
}
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.scenario !== undefined){
let data4 = data.scenario;
const _errs9 = errors;
if(errors === _errs9){
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
}
else {
validate11.errors = [{instancePath:instancePath+"/scenario",schemaPath:"#/properties/scenario/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.scenario.type,parentSchema:schema12.properties.scenario,data:data4}];
return false;
}
}
var valid0 = _errs9 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.requests !== undefined){
let data5 = data.requests;
const _errs12 = errors;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
validate11.errors = [{instancePath:instancePath+"/requests",schemaPath:"#/properties/requests/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema12.properties.requests.type,parentSchema:schema12.properties.requests,data:data5}];
return false;
}
if(errors === _errs12){
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 < 0 || isNaN(data5)){
validate11.errors = [{instancePath:instancePath+"/requests",schemaPath:"#/properties/requests/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema12.properties.requests,data:data5}];
return false;
}
}
}
var valid0 = _errs12 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.failed !== undefined){
let data6 = data.failed;
const _errs14 = errors;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
validate11.errors = [{instancePath:instancePath+"/failed",schemaPath:"#/properties/failed/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema12.properties.failed.type,parentSchema:schema12.properties.failed,data:data6}];
return false;
}
if(errors === _errs14){
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 < 0 || isNaN(data6)){
validate11.errors = [{instancePath:instancePath+"/failed",schemaPath:"#/properties/failed/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema12.properties.failed,data:data6}];
return false;
}
}
}
var valid0 = _errs14 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.errors !== undefined){
let data7 = data.errors;
const _errs16 = errors;
if(errors === _errs16){
if(Array.isArray(data7)){
var valid2 = true;
const len0 = data7.length;
for(let i0=0; i0<len0; i0++){
let data8 = data7[i0];
const _errs18 = errors;
if(typeof data8 !== "string"){
validate11.errors = [{instancePath:instancePath+"/errors/" + i0,schemaPath:"#/properties/errors/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.errors.items.type,parentSchema:schema12.properties.errors.items,data:data8}];
return false;
}
var valid2 = _errs18 === errors;
if(!valid2){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/errors",schemaPath:"#/properties/errors/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.errors.type,parentSchema:schema12.properties.errors,data:data7}];
return false;
}
}
var valid0 = _errs16 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.metrics !== undefined){
let data9 = data.metrics;
const _errs20 = errors;
if(errors === _errs20){
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
for(const key1 in data9){
let data10 = data9[key1];
const _errs23 = errors;
const _errs24 = errors;
let valid4 = false;
const _errs25 = errors;
const _errs26 = errors;
if(errors === _errs26){
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
let missing1;
if((((((((((data10.n === undefined) && (missing1 = "n")) || ((data10.mean === undefined) && (missing1 = "mean"))) || ((data10.sd === undefined) && (missing1 = "sd"))) || ((data10.p50 === undefined) && (missing1 = "p50"))) || ((data10.p95 === undefined) && (missing1 = "p95"))) || ((data10.p99 === undefined) && (missing1 = "p99"))) || ((data10.min === undefined) && (missing1 = "min"))) || ((data10.max === undefined) && (missing1 = "max"))) || ((data10.ci95 === undefined) && (missing1 = "ci95"))){
const err0 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/definitions/Summary/required",keyword:"required",params:{missingProperty: missing1},message:"must have required property '"+missing1+"'",schema:schema13.required,parentSchema:schema13,data:data10};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
else {
if(data10.n !== undefined){
let data11 = data10.n;
const _errs28 = errors;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
const err1 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/n",schemaPath:"#/definitions/Summary/properties/n/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema13.properties.n.type,parentSchema:schema13.properties.n,data:data11};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(errors === _errs28){
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 < 1 || isNaN(data11)){
const err2 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/n",schemaPath:"#/definitions/Summary/properties/n/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema13.properties.n,data:data11};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
var valid6 = _errs28 === errors;
}
else {
var valid6 = true;
}
if(valid6){
if(data10.mean !== undefined){
let data12 = data10.mean;
const _errs30 = errors;
if(!((typeof data12 == "number") && (isFinite(data12)))){
const err3 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/mean",schemaPath:"#/definitions/Summary/properties/mean/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema13.properties.mean.type,parentSchema:schema13.properties.mean,data:data12};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid6 = _errs30 === errors;
}
else {
var valid6 = true;
}
if(valid6){
if(data10.sd !== undefined){
let data13 = data10.sd;
const _errs32 = errors;
if(errors === _errs32){
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 < 0 || isNaN(data13)){
const err4 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/sd",schemaPath:"#/definitions/Summary/properties/sd/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema13.properties.sd,data:data13};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/sd",schemaPath:"#/definitions/Summary/properties/sd/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema13.properties.sd.type,parentSchema:schema13.properties.sd,data:data13};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
var valid6 = _errs32 === errors;
}
else {
var valid6 = true;
}
if(valid6){
if(data10.p50 !== undefined){
let data14 = data10.p50;
const _errs34 = errors;
if(!((typeof data14 == "number") && (isFinite(data14)))){
const err6 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/p50",schemaPath:"#/definitions/Summary/properties/p50/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema13.properties.p50.type,parentSchema:schema13.properties.p50,data:data14};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var valid6 = _errs34 === errors;
}
else {
var valid6 = true;
}
if(valid6){
if(data10.p95 !== undefined){
let data15 = data10.p95;
const _errs36 = errors;
if(!((typeof data15 == "number") && (isFinite(data15)))){
const err7 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/p95",schemaPath:"#/definitions/Summary/properties/p95/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema13.properties.p95.type,parentSchema:schema13.properties.p95,data:data15};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var valid6 = _errs36 === errors;
}
else {
var valid6 = true;
}
if(valid6){
if(data10.p99 !== undefined){
let data16 = data10.p99;
const _errs38 = errors;
if(!((typeof data16 == "number") && (isFinite(data16)))){
const err8 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/p99",schemaPath:"#/definitions/Summary/properties/p99/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema13.properties.p99.type,parentSchema:schema13.properties.p99,data:data16};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var valid6 = _errs38 === errors;
}
else {
var valid6 = true;
}
if(valid6){
if(data10.min !== undefined){
let data17 = data10.min;
const _errs40 = errors;
if(!((typeof data17 == "number") && (isFinite(data17)))){
const err9 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/min",schemaPath:"#/definitions/Summary/properties/min/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema13.properties.min.type,parentSchema:schema13.properties.min,data:data17};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var valid6 = _errs40 === errors;
}
else {
var valid6 = true;
}
if(valid6){
if(data10.max !== undefined){
let data18 = data10.max;
const _errs42 = errors;
if(!((typeof data18 == "number") && (isFinite(data18)))){
const err10 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/max",schemaPath:"#/definitions/Summary/properties/max/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema13.properties.max.type,parentSchema:schema13.properties.max,data:data18};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
var valid6 = _errs42 === errors;
}
else {
var valid6 = true;
}
if(valid6){
if(data10.ci95 !== undefined){
let data19 = data10.ci95;
const _errs44 = errors;
const _errs45 = errors;
let valid7 = false;
const _errs46 = errors;
if(errors === _errs46){
if(Array.isArray(data19)){
if(data19.length > 2){
const err11 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/ci95",schemaPath:"#/definitions/Summary/properties/ci95/anyOf/0/maxItems",keyword:"maxItems",params:{limit: 2},message:"must NOT have more than 2 items",schema:2,parentSchema:schema13.properties.ci95.anyOf[0],data:data19};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
else {
if(data19.length < 2){
const err12 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/ci95",schemaPath:"#/definitions/Summary/properties/ci95/anyOf/0/minItems",keyword:"minItems",params:{limit: 2},message:"must NOT have fewer than 2 items",schema:2,parentSchema:schema13.properties.ci95.anyOf[0],data:data19};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
else {
var valid8 = true;
const len1 = data19.length;
for(let i1=0; i1<len1; i1++){
let data20 = data19[i1];
const _errs48 = errors;
if(!((typeof data20 == "number") && (isFinite(data20)))){
const err13 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/ci95/" + i1,schemaPath:"#/definitions/Summary/properties/ci95/anyOf/0/items/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema13.properties.ci95.anyOf[0].items.type,parentSchema:schema13.properties.ci95.anyOf[0].items,data:data20};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var valid8 = _errs48 === errors;
if(!valid8){
break;
}
}
}
}
}
else {
const err14 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/ci95",schemaPath:"#/definitions/Summary/properties/ci95/anyOf/0/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema13.properties.ci95.anyOf[0].type,parentSchema:schema13.properties.ci95.anyOf[0],data:data19};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
var _valid1 = _errs46 === errors;
valid7 = valid7 || _valid1;
if(!valid7){
const _errs50 = errors;
if(data19 !== null){
const err15 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/ci95",schemaPath:"#/definitions/Summary/properties/ci95/anyOf/1/type",keyword:"type",params:{type: "null"},message:"must be null",schema:schema13.properties.ci95.anyOf[1].type,parentSchema:schema13.properties.ci95.anyOf[1],data:data19};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var _valid1 = _errs50 === errors;
valid7 = valid7 || _valid1;
}
if(!valid7){
const err16 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/ci95",schemaPath:"#/definitions/Summary/properties/ci95/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema13.properties.ci95.anyOf,parentSchema:schema13.properties.ci95,data:data19};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
else {
errors = _errs45;
if(vErrors !== null){
if(_errs45){
vErrors.length = _errs45;
}
else {
vErrors = null;
}
}
}
var valid6 = _errs44 === errors;
}
else {
var valid6 = true;
}
if(valid6){
if(data10.se !== undefined){
let data21 = data10.se;
const _errs52 = errors;
if(errors === _errs52){
if((typeof data21 == "number") && (isFinite(data21))){
if(data21 < 0 || isNaN(data21)){
const err17 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/se",schemaPath:"#/definitions/Summary/properties/se/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema13.properties.se,data:data21};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/se",schemaPath:"#/definitions/Summary/properties/se/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema13.properties.se.type,parentSchema:schema13.properties.se,data:data21};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
var valid6 = _errs52 === errors;
}
else {
var valid6 = true;
}
if(valid6){
if(data10.df !== undefined){
let data22 = data10.df;
const _errs54 = errors;
if(errors === _errs54){
if((typeof data22 == "number") && (isFinite(data22))){
if(data22 < 0 || isNaN(data22)){
const err19 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/df",schemaPath:"#/definitions/Summary/properties/df/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema13.properties.df,data:data22};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/df",schemaPath:"#/definitions/Summary/properties/df/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema13.properties.df.type,parentSchema:schema13.properties.df,data:data22};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
var valid6 = _errs54 === errors;
}
else {
var valid6 = true;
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
const err21 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/definitions/Summary/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema13.type,parentSchema:schema13,data:data10};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
var _valid0 = _errs25 === errors;
valid4 = valid4 || _valid0;
if(!valid4){
const _errs56 = errors;
if(data10 !== null){
const err22 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/metrics/additionalProperties/anyOf/1/type",keyword:"type",params:{type: "null"},message:"must be null",schema:schema12.properties.metrics.additionalProperties.anyOf[1].type,parentSchema:schema12.properties.metrics.additionalProperties.anyOf[1],data:data10};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
var _valid0 = _errs56 === errors;
valid4 = valid4 || _valid0;
}
if(!valid4){
const err23 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/metrics/additionalProperties/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema12.properties.metrics.additionalProperties.anyOf,parentSchema:schema12.properties.metrics.additionalProperties,data:data10};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
validate11.errors = vErrors;
return false;
}
else {
errors = _errs24;
if(vErrors !== null){
if(_errs24){
vErrors.length = _errs24;
}
else {
vErrors = null;
}
}
}
var valid3 = _errs23 === errors;
if(!valid3){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/metrics",schemaPath:"#/properties/metrics/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.metrics.type,parentSchema:schema12.properties.metrics,data:data9}];
return false;
}
}
var valid0 = _errs20 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.null_reasons !== undefined){
let data23 = data.null_reasons;
const _errs58 = errors;
if(errors === _errs58){
if(data23 && typeof data23 == "object" && !Array.isArray(data23)){
for(const key2 in data23){
let data24 = data23[key2];
const _errs61 = errors;
if(typeof data24 !== "string"){
validate11.errors = [{instancePath:instancePath+"/null_reasons/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/null_reasons/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.null_reasons.additionalProperties.type,parentSchema:schema12.properties.null_reasons.additionalProperties,data:data24}];
return false;
}
var valid9 = _errs61 === errors;
if(!valid9){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/null_reasons",schemaPath:"#/properties/null_reasons/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.null_reasons.type,parentSchema:schema12.properties.null_reasons,data:data23}];
return false;
}
}
var valid0 = _errs58 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.score_factors !== undefined){
let data25 = data.score_factors;
const _errs63 = errors;
if(errors === _errs63){
if(data25 && typeof data25 == "object" && !Array.isArray(data25)){
for(const key3 in data25){
let data26 = data25[key3];
const _errs66 = errors;
if(errors === _errs66){
if((typeof data26 == "number") && (isFinite(data26))){
if(data26 <= 0 || isNaN(data26)){
validate11.errors = [{instancePath:instancePath+"/score_factors/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/score_factors/additionalProperties/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema12.properties.score_factors.additionalProperties,data:data26}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/score_factors/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/score_factors/additionalProperties/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema12.properties.score_factors.additionalProperties.type,parentSchema:schema12.properties.score_factors.additionalProperties,data:data26}];
return false;
}
}
var valid10 = _errs66 === errors;
if(!valid10){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/score_factors",schemaPath:"#/properties/score_factors/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.score_factors.type,parentSchema:schema12.properties.score_factors,data:data25}];
return false;
}
}
var valid0 = _errs63 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.notes !== undefined){
let data27 = data.notes;
const _errs68 = errors;
if(errors === _errs68){
if(Array.isArray(data27)){
var valid11 = true;
const len2 = data27.length;
for(let i2=0; i2<len2; i2++){
let data28 = data27[i2];
const _errs70 = errors;
if(typeof data28 !== "string"){
validate11.errors = [{instancePath:instancePath+"/notes/" + i2,schemaPath:"#/properties/notes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.notes.items.type,parentSchema:schema12.properties.notes.items,data:data28}];
return false;
}
var valid11 = _errs70 === errors;
if(!valid11){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/notes",schemaPath:"#/properties/notes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.notes.type,parentSchema:schema12.properties.notes,data:data27}];
return false;
}
}
var valid0 = _errs68 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.untrusted !== undefined){
let data29 = data.untrusted;
const _errs72 = errors;
if(typeof data29 !== "string"){
validate11.errors = [{instancePath:instancePath+"/untrusted",schemaPath:"#/properties/untrusted/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.untrusted.type,parentSchema:schema12.properties.untrusted,data:data29}];
return false;
}
var valid0 = _errs72 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.error_share !== undefined){
let data30 = data.error_share;
const _errs74 = errors;
if(errors === _errs74){
if((typeof data30 == "number") && (isFinite(data30))){
if(data30 > 1 || isNaN(data30)){
validate11.errors = [{instancePath:instancePath+"/error_share",schemaPath:"#/properties/error_share/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema12.properties.error_share,data:data30}];
return false;
}
else {
if(data30 <= 0 || isNaN(data30)){
validate11.errors = [{instancePath:instancePath+"/error_share",schemaPath:"#/properties/error_share/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema12.properties.error_share,data:data30}];
return false;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/error_share",schemaPath:"#/properties/error_share/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema12.properties.error_share.type,parentSchema:schema12.properties.error_share,data:data30}];
return false;
}
}
var valid0 = _errs74 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.diagnosis !== undefined){
let data31 = data.diagnosis;
const _errs76 = errors;
if(typeof data31 !== "string"){
validate11.errors = [{instancePath:instancePath+"/diagnosis",schemaPath:"#/properties/diagnosis/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.diagnosis.type,parentSchema:schema12.properties.diagnosis,data:data31}];
return false;
}
var valid0 = _errs76 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.worst_requests !== undefined){
let data32 = data.worst_requests;
const _errs78 = errors;
if(errors === _errs78){
if(Array.isArray(data32)){
var valid12 = true;
const len3 = data32.length;
for(let i3=0; i3<len3; i3++){
let data33 = data32[i3];
const _errs80 = errors;
const _errs81 = errors;
if(errors === _errs81){
if(data33 && typeof data33 == "object" && !Array.isArray(data33)){
let missing2;
if((((((data33.request === undefined) && (missing2 = "request")) || ((data33.first_paint_ms === undefined) && (missing2 = "first_paint_ms"))) || ((data33.stall_ms === undefined) && (missing2 = "stall_ms"))) || ((data33.stall_at_ms === undefined) && (missing2 = "stall_at_ms"))) || ((data33.stall_after_tokens === undefined) && (missing2 = "stall_after_tokens"))){
validate11.errors = [{instancePath:instancePath+"/worst_requests/" + i3,schemaPath:"#/definitions/WorstRequest/required",keyword:"required",params:{missingProperty: missing2},message:"must have required property '"+missing2+"'",schema:schema14.required,parentSchema:schema14,data:data33}];
return false;
}
else {
if(data33.request !== undefined){
let data34 = data33.request;
const _errs83 = errors;
if(!(((typeof data34 == "number") && (!(data34 % 1) && !isNaN(data34))) && (isFinite(data34)))){
validate11.errors = [{instancePath:instancePath+"/worst_requests/" + i3+"/request",schemaPath:"#/definitions/WorstRequest/properties/request/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema14.properties.request.type,parentSchema:schema14.properties.request,data:data34}];
return false;
}
if(errors === _errs83){
if((typeof data34 == "number") && (isFinite(data34))){
if(data34 < 0 || isNaN(data34)){
validate11.errors = [{instancePath:instancePath+"/worst_requests/" + i3+"/request",schemaPath:"#/definitions/WorstRequest/properties/request/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema14.properties.request,data:data34}];
return false;
}
}
}
var valid14 = _errs83 === errors;
}
else {
var valid14 = true;
}
if(valid14){
if(data33.id !== undefined){
let data35 = data33.id;
const _errs85 = errors;
if(typeof data35 !== "string"){
validate11.errors = [{instancePath:instancePath+"/worst_requests/" + i3+"/id",schemaPath:"#/definitions/WorstRequest/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema14.properties.id.type,parentSchema:schema14.properties.id,data:data35}];
return false;
}
var valid14 = _errs85 === errors;
}
else {
var valid14 = true;
}
if(valid14){
if(data33.spis_r !== undefined){
let data36 = data33.spis_r;
const _errs87 = errors;
if(!((typeof data36 == "number") && (isFinite(data36)))){
validate11.errors = [{instancePath:instancePath+"/worst_requests/" + i3+"/spis_r",schemaPath:"#/definitions/WorstRequest/properties/spis_r/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema14.properties.spis_r.type,parentSchema:schema14.properties.spis_r,data:data36}];
return false;
}
var valid14 = _errs87 === errors;
}
else {
var valid14 = true;
}
if(valid14){
if(data33.first_paint_ms !== undefined){
let data37 = data33.first_paint_ms;
const _errs89 = errors;
if(!((typeof data37 == "number") && (isFinite(data37)))){
validate11.errors = [{instancePath:instancePath+"/worst_requests/" + i3+"/first_paint_ms",schemaPath:"#/definitions/WorstRequest/properties/first_paint_ms/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema14.properties.first_paint_ms.type,parentSchema:schema14.properties.first_paint_ms,data:data37}];
return false;
}
var valid14 = _errs89 === errors;
}
else {
var valid14 = true;
}
if(valid14){
if(data33.stall_ms !== undefined){
let data38 = data33.stall_ms;
const _errs91 = errors;
if(!((typeof data38 == "number") && (isFinite(data38)))){
validate11.errors = [{instancePath:instancePath+"/worst_requests/" + i3+"/stall_ms",schemaPath:"#/definitions/WorstRequest/properties/stall_ms/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema14.properties.stall_ms.type,parentSchema:schema14.properties.stall_ms,data:data38}];
return false;
}
var valid14 = _errs91 === errors;
}
else {
var valid14 = true;
}
if(valid14){
if(data33.stall_at_ms !== undefined){
let data39 = data33.stall_at_ms;
const _errs93 = errors;
if(!((typeof data39 == "number") && (isFinite(data39)))){
validate11.errors = [{instancePath:instancePath+"/worst_requests/" + i3+"/stall_at_ms",schemaPath:"#/definitions/WorstRequest/properties/stall_at_ms/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema14.properties.stall_at_ms.type,parentSchema:schema14.properties.stall_at_ms,data:data39}];
return false;
}
var valid14 = _errs93 === errors;
}
else {
var valid14 = true;
}
if(valid14){
if(data33.stall_after_tokens !== undefined){
let data40 = data33.stall_after_tokens;
const _errs95 = errors;
if(!((typeof data40 == "number") && (isFinite(data40)))){
validate11.errors = [{instancePath:instancePath+"/worst_requests/" + i3+"/stall_after_tokens",schemaPath:"#/definitions/WorstRequest/properties/stall_after_tokens/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema14.properties.stall_after_tokens.type,parentSchema:schema14.properties.stall_after_tokens,data:data40}];
return false;
}
var valid14 = _errs95 === errors;
}
else {
var valid14 = true;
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
validate11.errors = [{instancePath:instancePath+"/worst_requests/" + i3,schemaPath:"#/definitions/WorstRequest/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema14.type,parentSchema:schema14,data:data33}];
return false;
}
}
var valid12 = _errs80 === errors;
if(!valid12){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/worst_requests",schemaPath:"#/properties/worst_requests/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.worst_requests.type,parentSchema:schema12.properties.worst_requests,data:data32}];
return false;
}
}
var valid0 = _errs78 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.timelines !== undefined){
let data41 = data.timelines;
const _errs97 = errors;
if(errors === _errs97){
if(data41 && typeof data41 == "object" && !Array.isArray(data41)){
if(data41.typical !== undefined){
let data42 = data41.typical;
const _errs99 = errors;
const _errs100 = errors;
if(errors === _errs100){
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
let missing3;
if((((data42.request === undefined) && (missing3 = "request")) || ((data42.text === undefined) && (missing3 = "text"))) || ((data42.painted === undefined) && (missing3 = "painted"))){
validate11.errors = [{instancePath:instancePath+"/timelines/typical",schemaPath:"#/definitions/StoredTimeline/required",keyword:"required",params:{missingProperty: missing3},message:"must have required property '"+missing3+"'",schema:schema15.required,parentSchema:schema15,data:data42}];
return false;
}
else {
if(data42.request !== undefined){
let data43 = data42.request;
const _errs102 = errors;
if(!(((typeof data43 == "number") && (!(data43 % 1) && !isNaN(data43))) && (isFinite(data43)))){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/request",schemaPath:"#/definitions/StoredTimeline/properties/request/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema15.properties.request.type,parentSchema:schema15.properties.request,data:data43}];
return false;
}
if(errors === _errs102){
if((typeof data43 == "number") && (isFinite(data43))){
if(data43 < 0 || isNaN(data43)){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/request",schemaPath:"#/definitions/StoredTimeline/properties/request/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema15.properties.request,data:data43}];
return false;
}
}
}
var valid17 = _errs102 === errors;
}
else {
var valid17 = true;
}
if(valid17){
if(data42.text !== undefined){
let data44 = data42.text;
const _errs104 = errors;
if(typeof data44 !== "string"){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/text",schemaPath:"#/definitions/StoredTimeline/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema15.properties.text.type,parentSchema:schema15.properties.text,data:data44}];
return false;
}
var valid17 = _errs104 === errors;
}
else {
var valid17 = true;
}
if(valid17){
if(data42.stand_in !== undefined){
let data45 = data42.stand_in;
const _errs106 = errors;
if(typeof data45 !== "boolean"){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/stand_in",schemaPath:"#/definitions/StoredTimeline/properties/stand_in/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema15.properties.stand_in.type,parentSchema:schema15.properties.stand_in,data:data45}];
return false;
}
var valid17 = _errs106 === errors;
}
else {
var valid17 = true;
}
if(valid17){
if(data42.generated !== undefined){
let data46 = data42.generated;
const _errs108 = errors;
if(errors === _errs108){
if(typeof data46 === "string"){
if(!pattern0.test(data46)){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/generated",schemaPath:"#/definitions/StoredTimeline/properties/generated/pattern",keyword:"pattern",params:{pattern: "^[0-9:* ]*$"},message:"must match pattern \""+"^[0-9:* ]*$"+"\"",schema:"^[0-9:* ]*$",parentSchema:schema15.properties.generated,data:data46}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/typical/generated",schemaPath:"#/definitions/StoredTimeline/properties/generated/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema15.properties.generated.type,parentSchema:schema15.properties.generated,data:data46}];
return false;
}
}
var valid17 = _errs108 === errors;
}
else {
var valid17 = true;
}
if(valid17){
if(data42.flushed !== undefined){
let data47 = data42.flushed;
const _errs110 = errors;
if(errors === _errs110){
if(typeof data47 === "string"){
if(!pattern0.test(data47)){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/flushed",schemaPath:"#/definitions/StoredTimeline/properties/flushed/pattern",keyword:"pattern",params:{pattern: "^[0-9:* ]*$"},message:"must match pattern \""+"^[0-9:* ]*$"+"\"",schema:"^[0-9:* ]*$",parentSchema:schema15.properties.flushed,data:data47}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/typical/flushed",schemaPath:"#/definitions/StoredTimeline/properties/flushed/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema15.properties.flushed.type,parentSchema:schema15.properties.flushed,data:data47}];
return false;
}
}
var valid17 = _errs110 === errors;
}
else {
var valid17 = true;
}
if(valid17){
if(data42.arrived !== undefined){
let data48 = data42.arrived;
const _errs112 = errors;
if(errors === _errs112){
if(typeof data48 === "string"){
if(!pattern0.test(data48)){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/arrived",schemaPath:"#/definitions/StoredTimeline/properties/arrived/pattern",keyword:"pattern",params:{pattern: "^[0-9:* ]*$"},message:"must match pattern \""+"^[0-9:* ]*$"+"\"",schema:"^[0-9:* ]*$",parentSchema:schema15.properties.arrived,data:data48}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/typical/arrived",schemaPath:"#/definitions/StoredTimeline/properties/arrived/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema15.properties.arrived.type,parentSchema:schema15.properties.arrived,data:data48}];
return false;
}
}
var valid17 = _errs112 === errors;
}
else {
var valid17 = true;
}
if(valid17){
if(data42.painted !== undefined){
let data49 = data42.painted;
const _errs114 = errors;
if(errors === _errs114){
if(typeof data49 === "string"){
if(!pattern0.test(data49)){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/painted",schemaPath:"#/definitions/StoredTimeline/properties/painted/pattern",keyword:"pattern",params:{pattern: "^[0-9:* ]*$"},message:"must match pattern \""+"^[0-9:* ]*$"+"\"",schema:"^[0-9:* ]*$",parentSchema:schema15.properties.painted,data:data49}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/typical/painted",schemaPath:"#/definitions/StoredTimeline/properties/painted/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema15.properties.painted.type,parentSchema:schema15.properties.painted,data:data49}];
return false;
}
}
var valid17 = _errs114 === errors;
}
else {
var valid17 = true;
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
validate11.errors = [{instancePath:instancePath+"/timelines/typical",schemaPath:"#/definitions/StoredTimeline/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema15.type,parentSchema:schema15,data:data42}];
return false;
}
}
var valid15 = _errs99 === errors;
}
else {
var valid15 = true;
}
if(valid15){
if(data41.worst !== undefined){
let data50 = data41.worst;
const _errs116 = errors;
const _errs117 = errors;
if(errors === _errs117){
if(data50 && typeof data50 == "object" && !Array.isArray(data50)){
let missing4;
if((((data50.request === undefined) && (missing4 = "request")) || ((data50.text === undefined) && (missing4 = "text"))) || ((data50.painted === undefined) && (missing4 = "painted"))){
validate11.errors = [{instancePath:instancePath+"/timelines/worst",schemaPath:"#/definitions/StoredTimeline/required",keyword:"required",params:{missingProperty: missing4},message:"must have required property '"+missing4+"'",schema:schema15.required,parentSchema:schema15,data:data50}];
return false;
}
else {
if(data50.request !== undefined){
let data51 = data50.request;
const _errs119 = errors;
if(!(((typeof data51 == "number") && (!(data51 % 1) && !isNaN(data51))) && (isFinite(data51)))){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/request",schemaPath:"#/definitions/StoredTimeline/properties/request/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema15.properties.request.type,parentSchema:schema15.properties.request,data:data51}];
return false;
}
if(errors === _errs119){
if((typeof data51 == "number") && (isFinite(data51))){
if(data51 < 0 || isNaN(data51)){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/request",schemaPath:"#/definitions/StoredTimeline/properties/request/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema15.properties.request,data:data51}];
return false;
}
}
}
var valid19 = _errs119 === errors;
}
else {
var valid19 = true;
}
if(valid19){
if(data50.text !== undefined){
let data52 = data50.text;
const _errs121 = errors;
if(typeof data52 !== "string"){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/text",schemaPath:"#/definitions/StoredTimeline/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema15.properties.text.type,parentSchema:schema15.properties.text,data:data52}];
return false;
}
var valid19 = _errs121 === errors;
}
else {
var valid19 = true;
}
if(valid19){
if(data50.stand_in !== undefined){
let data53 = data50.stand_in;
const _errs123 = errors;
if(typeof data53 !== "boolean"){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/stand_in",schemaPath:"#/definitions/StoredTimeline/properties/stand_in/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema15.properties.stand_in.type,parentSchema:schema15.properties.stand_in,data:data53}];
return false;
}
var valid19 = _errs123 === errors;
}
else {
var valid19 = true;
}
if(valid19){
if(data50.generated !== undefined){
let data54 = data50.generated;
const _errs125 = errors;
if(errors === _errs125){
if(typeof data54 === "string"){
if(!pattern0.test(data54)){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/generated",schemaPath:"#/definitions/StoredTimeline/properties/generated/pattern",keyword:"pattern",params:{pattern: "^[0-9:* ]*$"},message:"must match pattern \""+"^[0-9:* ]*$"+"\"",schema:"^[0-9:* ]*$",parentSchema:schema15.properties.generated,data:data54}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/worst/generated",schemaPath:"#/definitions/StoredTimeline/properties/generated/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema15.properties.generated.type,parentSchema:schema15.properties.generated,data:data54}];
return false;
}
}
var valid19 = _errs125 === errors;
}
else {
var valid19 = true;
}
if(valid19){
if(data50.flushed !== undefined){
let data55 = data50.flushed;
const _errs127 = errors;
if(errors === _errs127){
if(typeof data55 === "string"){
if(!pattern0.test(data55)){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/flushed",schemaPath:"#/definitions/StoredTimeline/properties/flushed/pattern",keyword:"pattern",params:{pattern: "^[0-9:* ]*$"},message:"must match pattern \""+"^[0-9:* ]*$"+"\"",schema:"^[0-9:* ]*$",parentSchema:schema15.properties.flushed,data:data55}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/worst/flushed",schemaPath:"#/definitions/StoredTimeline/properties/flushed/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema15.properties.flushed.type,parentSchema:schema15.properties.flushed,data:data55}];
return false;
}
}
var valid19 = _errs127 === errors;
}
else {
var valid19 = true;
}
if(valid19){
if(data50.arrived !== undefined){
let data56 = data50.arrived;
const _errs129 = errors;
if(errors === _errs129){
if(typeof data56 === "string"){
if(!pattern0.test(data56)){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/arrived",schemaPath:"#/definitions/StoredTimeline/properties/arrived/pattern",keyword:"pattern",params:{pattern: "^[0-9:* ]*$"},message:"must match pattern \""+"^[0-9:* ]*$"+"\"",schema:"^[0-9:* ]*$",parentSchema:schema15.properties.arrived,data:data56}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/worst/arrived",schemaPath:"#/definitions/StoredTimeline/properties/arrived/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema15.properties.arrived.type,parentSchema:schema15.properties.arrived,data:data56}];
return false;
}
}
var valid19 = _errs129 === errors;
}
else {
var valid19 = true;
}
if(valid19){
if(data50.painted !== undefined){
let data57 = data50.painted;
const _errs131 = errors;
if(errors === _errs131){
if(typeof data57 === "string"){
if(!pattern0.test(data57)){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/painted",schemaPath:"#/definitions/StoredTimeline/properties/painted/pattern",keyword:"pattern",params:{pattern: "^[0-9:* ]*$"},message:"must match pattern \""+"^[0-9:* ]*$"+"\"",schema:"^[0-9:* ]*$",parentSchema:schema15.properties.painted,data:data57}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/worst/painted",schemaPath:"#/definitions/StoredTimeline/properties/painted/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema15.properties.painted.type,parentSchema:schema15.properties.painted,data:data57}];
return false;
}
}
var valid19 = _errs131 === errors;
}
else {
var valid19 = true;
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
validate11.errors = [{instancePath:instancePath+"/timelines/worst",schemaPath:"#/definitions/StoredTimeline/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema15.type,parentSchema:schema15,data:data50}];
return false;
}
}
var valid15 = _errs116 === errors;
}
else {
var valid15 = true;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines",schemaPath:"#/properties/timelines/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.timelines.type,parentSchema:schema12.properties.timelines,data:data41}];
return false;
}
}
var valid0 = _errs97 === errors;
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
else {
validate11.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.type,parentSchema:schema12,data}];
return false;
}
}
validate11.errors = vErrors;
return errors === 0;
}


function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
/*# sourceURL="urn:streamfeel:results:1" */;
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((((data.version === undefined) && (missing0 = "version")) || ((data.score_profile === undefined) && (missing0 = "score_profile"))) || ((data.results === undefined) && (missing0 = "results"))){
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
if(data.score_profile !== undefined){
let data1 = data.score_profile;
const _errs2 = errors;
if(typeof data1 !== "string"){
validate10.errors = [{instancePath:instancePath+"/score_profile",schemaPath:"#/properties/score_profile/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.score_profile.type,parentSchema:schema11.properties.score_profile,data:data1}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.results !== undefined){
let data2 = data.results;
const _errs4 = errors;
if(errors === _errs4){
if(Array.isArray(data2)){
var valid1 = true;
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
const _errs6 = errors;
if(!(validate11(data2[i0], {instancePath:instancePath+"/results/" + i0,parentData:data2,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate11.errors : vErrors.concat(validate11.errors);
errors = vErrors.length;
}
var valid1 = _errs6 === errors;
if(!valid1){
break;
}
}
}
else {
validate10.errors = [{instancePath:instancePath+"/results",schemaPath:"#/properties/results/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema11.properties.results.type,parentSchema:schema11.properties.results,data:data2}];
return false;
}
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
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
