// Written by `npm run generate`. Do not edit.
// @ts-nocheck
import type { Validator } from '../record/check-schema.ts'
import type { ResultsDocument } from './results.ts'
"use strict";
export const validate: Validator<ResultsDocument> = validate10;

const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","$id":"urn:streamfeel:results:1","title":"ResultsDocument","type":"object","required":["version","score_profile","results"],"properties":{"version":{"const":1},"score_profile":{"type":"string"},"results":{"type":"array","items":{"$ref":"#/definitions/Result"}}},"definitions":{"Result":{"type":"object","required":["name","kind","labels","requests","failed","metrics"],"properties":{"name":{"type":"string"},"kind":{"enum":["exact","measured"]},"labels":{"type":"object","additionalProperties":{"type":"string"}},"scenario":{"type":"object","additionalProperties":true},"requests":{"type":"integer","minimum":0},"failed":{"type":"integer","minimum":0},"errors":{"type":"array","items":{"type":"string"}},"metrics":{"type":"object","additionalProperties":{"anyOf":[{"$ref":"#/definitions/Summary"},{"type":"null"}]}},"null_reasons":{"type":"object","additionalProperties":{"type":"string"}},"score_factors":{"type":"object","additionalProperties":{"type":"number","exclusiveMinimum":0}},"notes":{"type":"array","items":{"type":"string"}}}},"Summary":{"type":"object","required":["n","mean","sd","p50","p95","p99","min","max","ci95"],"properties":{"n":{"type":"integer","minimum":1},"mean":{"type":"number"},"sd":{"type":"number","minimum":0},"p50":{"type":"number"},"p95":{"type":"number"},"p99":{"type":"number"},"min":{"type":"number"},"max":{"type":"number"},"ci95":{"anyOf":[{"type":"array","items":{"type":"number"},"minItems":2,"maxItems":2},{"type":"null"}]}}}}};
const schema12 = {"type":"object","required":["name","kind","labels","requests","failed","metrics"],"properties":{"name":{"type":"string"},"kind":{"enum":["exact","measured"]},"labels":{"type":"object","additionalProperties":{"type":"string"}},"scenario":{"type":"object","additionalProperties":true},"requests":{"type":"integer","minimum":0},"failed":{"type":"integer","minimum":0},"errors":{"type":"array","items":{"type":"string"}},"metrics":{"type":"object","additionalProperties":{"anyOf":[{"$ref":"#/definitions/Summary"},{"type":"null"}]}},"null_reasons":{"type":"object","additionalProperties":{"type":"string"}},"score_factors":{"type":"object","additionalProperties":{"type":"number","exclusiveMinimum":0}},"notes":{"type":"array","items":{"type":"string"}}}};
const schema13 = {"type":"object","required":["n","mean","sd","p50","p95","p99","min","max","ci95"],"properties":{"n":{"type":"integer","minimum":1},"mean":{"type":"number"},"sd":{"type":"number","minimum":0},"p50":{"type":"number"},"p95":{"type":"number"},"p99":{"type":"number"},"min":{"type":"number"},"max":{"type":"number"},"ci95":{"anyOf":[{"type":"array","items":{"type":"number"},"minItems":2,"maxItems":2},{"type":"null"}]}}};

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
const err17 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/definitions/Summary/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema13.type,parentSchema:schema13,data:data10};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
var _valid0 = _errs25 === errors;
valid4 = valid4 || _valid0;
if(!valid4){
const _errs52 = errors;
if(data10 !== null){
const err18 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/metrics/additionalProperties/anyOf/1/type",keyword:"type",params:{type: "null"},message:"must be null",schema:schema12.properties.metrics.additionalProperties.anyOf[1].type,parentSchema:schema12.properties.metrics.additionalProperties.anyOf[1],data:data10};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
var _valid0 = _errs52 === errors;
valid4 = valid4 || _valid0;
}
if(!valid4){
const err19 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/metrics/additionalProperties/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema12.properties.metrics.additionalProperties.anyOf,parentSchema:schema12.properties.metrics.additionalProperties,data:data10};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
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
let data21 = data.null_reasons;
const _errs54 = errors;
if(errors === _errs54){
if(data21 && typeof data21 == "object" && !Array.isArray(data21)){
for(const key2 in data21){
let data22 = data21[key2];
const _errs57 = errors;
if(typeof data22 !== "string"){
validate11.errors = [{instancePath:instancePath+"/null_reasons/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/null_reasons/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.null_reasons.additionalProperties.type,parentSchema:schema12.properties.null_reasons.additionalProperties,data:data22}];
return false;
}
var valid9 = _errs57 === errors;
if(!valid9){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/null_reasons",schemaPath:"#/properties/null_reasons/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.null_reasons.type,parentSchema:schema12.properties.null_reasons,data:data21}];
return false;
}
}
var valid0 = _errs54 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.score_factors !== undefined){
let data23 = data.score_factors;
const _errs59 = errors;
if(errors === _errs59){
if(data23 && typeof data23 == "object" && !Array.isArray(data23)){
for(const key3 in data23){
let data24 = data23[key3];
const _errs62 = errors;
if(errors === _errs62){
if((typeof data24 == "number") && (isFinite(data24))){
if(data24 <= 0 || isNaN(data24)){
validate11.errors = [{instancePath:instancePath+"/score_factors/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/score_factors/additionalProperties/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema12.properties.score_factors.additionalProperties,data:data24}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/score_factors/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/score_factors/additionalProperties/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema12.properties.score_factors.additionalProperties.type,parentSchema:schema12.properties.score_factors.additionalProperties,data:data24}];
return false;
}
}
var valid10 = _errs62 === errors;
if(!valid10){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/score_factors",schemaPath:"#/properties/score_factors/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.score_factors.type,parentSchema:schema12.properties.score_factors,data:data23}];
return false;
}
}
var valid0 = _errs59 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.notes !== undefined){
let data25 = data.notes;
const _errs64 = errors;
if(errors === _errs64){
if(Array.isArray(data25)){
var valid11 = true;
const len2 = data25.length;
for(let i2=0; i2<len2; i2++){
let data26 = data25[i2];
const _errs66 = errors;
if(typeof data26 !== "string"){
validate11.errors = [{instancePath:instancePath+"/notes/" + i2,schemaPath:"#/properties/notes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.notes.items.type,parentSchema:schema12.properties.notes.items,data:data26}];
return false;
}
var valid11 = _errs66 === errors;
if(!valid11){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/notes",schemaPath:"#/properties/notes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.notes.type,parentSchema:schema12.properties.notes,data:data25}];
return false;
}
}
var valid0 = _errs64 === errors;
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
