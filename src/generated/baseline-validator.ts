// Written by `npm run generate`. Do not edit.
// @ts-nocheck
import type { Validator } from '../record/check-schema.ts'
import type { BaselineDocument } from './baseline.ts'
"use strict";
export const validate: Validator<BaselineDocument> = validate10;

const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","$id":"urn:streamfeel:baseline:1","title":"BaselineDocument","type":"object","required":["version","baselines"],"properties":{"version":{"const":1},"baselines":{"type":"array","items":{"$ref":"#/definitions/Baseline"}}},"definitions":{"Baseline":{"type":"object","required":["test","name","kind","score_profile","scenario","requests","failed","metrics"],"properties":{"test":{"type":"string"},"name":{"type":"string"},"kind":{"enum":["exact","measured"]},"policy":{"type":"string"},"score_profile":{"type":"string"},"scenario":{"type":"object","additionalProperties":true},"requests":{"type":"integer","minimum":1},"failed":{"type":"integer","minimum":0},"score_factors":{"type":"object","additionalProperties":{"type":"number","exclusiveMinimum":0}},"metrics":{"type":"object","additionalProperties":{"anyOf":[{"$ref":"#/definitions/BaselineMetric"},{"type":"null"}]}},"untrusted":{"type":"string"},"error_share":{"type":"number","exclusiveMinimum":0,"maximum":1},"timelines":{"type":"object","properties":{"typical":{"$ref":"#/definitions/BaselineTimeline"},"worst":{"$ref":"#/definitions/BaselineTimeline"}}}}},"BaselineMetric":{"type":"object","required":["mean","p95","worst"],"properties":{"mean":{"type":"number"},"p95":{"type":"number"},"worst":{"type":"number"},"p50":{"type":"number"},"n":{"type":"integer","minimum":1},"se":{"type":"number","minimum":0},"df":{"type":"number","minimum":0}}},"BaselineTimeline":{"type":"object","required":["request","text","painted"],"properties":{"request":{"type":"integer","minimum":0},"text":{"type":"string"},"stand_in":{"type":"boolean"},"painted":{"type":"string","pattern":"^[0-9:* ]*$"}}}}};
const schema12 = {"type":"object","required":["test","name","kind","score_profile","scenario","requests","failed","metrics"],"properties":{"test":{"type":"string"},"name":{"type":"string"},"kind":{"enum":["exact","measured"]},"policy":{"type":"string"},"score_profile":{"type":"string"},"scenario":{"type":"object","additionalProperties":true},"requests":{"type":"integer","minimum":1},"failed":{"type":"integer","minimum":0},"score_factors":{"type":"object","additionalProperties":{"type":"number","exclusiveMinimum":0}},"metrics":{"type":"object","additionalProperties":{"anyOf":[{"$ref":"#/definitions/BaselineMetric"},{"type":"null"}]}},"untrusted":{"type":"string"},"error_share":{"type":"number","exclusiveMinimum":0,"maximum":1},"timelines":{"type":"object","properties":{"typical":{"$ref":"#/definitions/BaselineTimeline"},"worst":{"$ref":"#/definitions/BaselineTimeline"}}}}};
const schema13 = {"type":"object","required":["mean","p95","worst"],"properties":{"mean":{"type":"number"},"p95":{"type":"number"},"worst":{"type":"number"},"p50":{"type":"number"},"n":{"type":"integer","minimum":1},"se":{"type":"number","minimum":0},"df":{"type":"number","minimum":0}}};
const schema14 = {"type":"object","required":["request","text","painted"],"properties":{"request":{"type":"integer","minimum":0},"text":{"type":"string"},"stand_in":{"type":"boolean"},"painted":{"type":"string","pattern":"^[0-9:* ]*$"}}};
const pattern0 = new RegExp("^[0-9:* ]*$", "u");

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
if(valid5){
if(data11.p50 !== undefined){
let data15 = data11.p50;
const _errs36 = errors;
if(!((typeof data15 == "number") && (isFinite(data15)))){
const err4 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/p50",schemaPath:"#/definitions/BaselineMetric/properties/p50/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema13.properties.p50.type,parentSchema:schema13.properties.p50,data:data15};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var valid5 = _errs36 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data11.n !== undefined){
let data16 = data11.n;
const _errs38 = errors;
if(!(((typeof data16 == "number") && (!(data16 % 1) && !isNaN(data16))) && (isFinite(data16)))){
const err5 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/n",schemaPath:"#/definitions/BaselineMetric/properties/n/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema13.properties.n.type,parentSchema:schema13.properties.n,data:data16};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(errors === _errs38){
if((typeof data16 == "number") && (isFinite(data16))){
if(data16 < 1 || isNaN(data16)){
const err6 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/n",schemaPath:"#/definitions/BaselineMetric/properties/n/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema13.properties.n,data:data16};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
var valid5 = _errs38 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data11.se !== undefined){
let data17 = data11.se;
const _errs40 = errors;
if(errors === _errs40){
if((typeof data17 == "number") && (isFinite(data17))){
if(data17 < 0 || isNaN(data17)){
const err7 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/se",schemaPath:"#/definitions/BaselineMetric/properties/se/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema13.properties.se,data:data17};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
else {
const err8 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/se",schemaPath:"#/definitions/BaselineMetric/properties/se/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema13.properties.se.type,parentSchema:schema13.properties.se,data:data17};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
var valid5 = _errs40 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data11.df !== undefined){
let data18 = data11.df;
const _errs42 = errors;
if(errors === _errs42){
if((typeof data18 == "number") && (isFinite(data18))){
if(data18 < 0 || isNaN(data18)){
const err9 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/df",schemaPath:"#/definitions/BaselineMetric/properties/df/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema13.properties.df,data:data18};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
else {
const err10 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/df",schemaPath:"#/definitions/BaselineMetric/properties/df/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema13.properties.df.type,parentSchema:schema13.properties.df,data:data18};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
var valid5 = _errs42 === errors;
}
else {
var valid5 = true;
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
const err11 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/definitions/BaselineMetric/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema13.type,parentSchema:schema13,data:data11};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
var _valid0 = _errs27 === errors;
valid3 = valid3 || _valid0;
if(!valid3){
const _errs44 = errors;
if(data11 !== null){
const err12 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/metrics/additionalProperties/anyOf/1/type",keyword:"type",params:{type: "null"},message:"must be null",schema:schema12.properties.metrics.additionalProperties.anyOf[1].type,parentSchema:schema12.properties.metrics.additionalProperties.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
var _valid0 = _errs44 === errors;
valid3 = valid3 || _valid0;
}
if(!valid3){
const err13 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/metrics/additionalProperties/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema12.properties.metrics.additionalProperties.anyOf,parentSchema:schema12.properties.metrics.additionalProperties,data:data11};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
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
if(valid0){
if(data.untrusted !== undefined){
let data19 = data.untrusted;
const _errs46 = errors;
if(typeof data19 !== "string"){
validate11.errors = [{instancePath:instancePath+"/untrusted",schemaPath:"#/properties/untrusted/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.untrusted.type,parentSchema:schema12.properties.untrusted,data:data19}];
return false;
}
var valid0 = _errs46 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.error_share !== undefined){
let data20 = data.error_share;
const _errs48 = errors;
if(errors === _errs48){
if((typeof data20 == "number") && (isFinite(data20))){
if(data20 > 1 || isNaN(data20)){
validate11.errors = [{instancePath:instancePath+"/error_share",schemaPath:"#/properties/error_share/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema12.properties.error_share,data:data20}];
return false;
}
else {
if(data20 <= 0 || isNaN(data20)){
validate11.errors = [{instancePath:instancePath+"/error_share",schemaPath:"#/properties/error_share/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema12.properties.error_share,data:data20}];
return false;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/error_share",schemaPath:"#/properties/error_share/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema12.properties.error_share.type,parentSchema:schema12.properties.error_share,data:data20}];
return false;
}
}
var valid0 = _errs48 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.timelines !== undefined){
let data21 = data.timelines;
const _errs50 = errors;
if(errors === _errs50){
if(data21 && typeof data21 == "object" && !Array.isArray(data21)){
if(data21.typical !== undefined){
let data22 = data21.typical;
const _errs52 = errors;
const _errs53 = errors;
if(errors === _errs53){
if(data22 && typeof data22 == "object" && !Array.isArray(data22)){
let missing2;
if((((data22.request === undefined) && (missing2 = "request")) || ((data22.text === undefined) && (missing2 = "text"))) || ((data22.painted === undefined) && (missing2 = "painted"))){
validate11.errors = [{instancePath:instancePath+"/timelines/typical",schemaPath:"#/definitions/BaselineTimeline/required",keyword:"required",params:{missingProperty: missing2},message:"must have required property '"+missing2+"'",schema:schema14.required,parentSchema:schema14,data:data22}];
return false;
}
else {
if(data22.request !== undefined){
let data23 = data22.request;
const _errs55 = errors;
if(!(((typeof data23 == "number") && (!(data23 % 1) && !isNaN(data23))) && (isFinite(data23)))){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/request",schemaPath:"#/definitions/BaselineTimeline/properties/request/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema14.properties.request.type,parentSchema:schema14.properties.request,data:data23}];
return false;
}
if(errors === _errs55){
if((typeof data23 == "number") && (isFinite(data23))){
if(data23 < 0 || isNaN(data23)){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/request",schemaPath:"#/definitions/BaselineTimeline/properties/request/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema14.properties.request,data:data23}];
return false;
}
}
}
var valid8 = _errs55 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data22.text !== undefined){
let data24 = data22.text;
const _errs57 = errors;
if(typeof data24 !== "string"){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/text",schemaPath:"#/definitions/BaselineTimeline/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema14.properties.text.type,parentSchema:schema14.properties.text,data:data24}];
return false;
}
var valid8 = _errs57 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data22.stand_in !== undefined){
let data25 = data22.stand_in;
const _errs59 = errors;
if(typeof data25 !== "boolean"){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/stand_in",schemaPath:"#/definitions/BaselineTimeline/properties/stand_in/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema14.properties.stand_in.type,parentSchema:schema14.properties.stand_in,data:data25}];
return false;
}
var valid8 = _errs59 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data22.painted !== undefined){
let data26 = data22.painted;
const _errs61 = errors;
if(errors === _errs61){
if(typeof data26 === "string"){
if(!pattern0.test(data26)){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/painted",schemaPath:"#/definitions/BaselineTimeline/properties/painted/pattern",keyword:"pattern",params:{pattern: "^[0-9:* ]*$"},message:"must match pattern \""+"^[0-9:* ]*$"+"\"",schema:"^[0-9:* ]*$",parentSchema:schema14.properties.painted,data:data26}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/typical/painted",schemaPath:"#/definitions/BaselineTimeline/properties/painted/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema14.properties.painted.type,parentSchema:schema14.properties.painted,data:data26}];
return false;
}
}
var valid8 = _errs61 === errors;
}
else {
var valid8 = true;
}
}
}
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/typical",schemaPath:"#/definitions/BaselineTimeline/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema14.type,parentSchema:schema14,data:data22}];
return false;
}
}
var valid6 = _errs52 === errors;
}
else {
var valid6 = true;
}
if(valid6){
if(data21.worst !== undefined){
let data27 = data21.worst;
const _errs63 = errors;
const _errs64 = errors;
if(errors === _errs64){
if(data27 && typeof data27 == "object" && !Array.isArray(data27)){
let missing3;
if((((data27.request === undefined) && (missing3 = "request")) || ((data27.text === undefined) && (missing3 = "text"))) || ((data27.painted === undefined) && (missing3 = "painted"))){
validate11.errors = [{instancePath:instancePath+"/timelines/worst",schemaPath:"#/definitions/BaselineTimeline/required",keyword:"required",params:{missingProperty: missing3},message:"must have required property '"+missing3+"'",schema:schema14.required,parentSchema:schema14,data:data27}];
return false;
}
else {
if(data27.request !== undefined){
let data28 = data27.request;
const _errs66 = errors;
if(!(((typeof data28 == "number") && (!(data28 % 1) && !isNaN(data28))) && (isFinite(data28)))){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/request",schemaPath:"#/definitions/BaselineTimeline/properties/request/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema14.properties.request.type,parentSchema:schema14.properties.request,data:data28}];
return false;
}
if(errors === _errs66){
if((typeof data28 == "number") && (isFinite(data28))){
if(data28 < 0 || isNaN(data28)){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/request",schemaPath:"#/definitions/BaselineTimeline/properties/request/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema14.properties.request,data:data28}];
return false;
}
}
}
var valid10 = _errs66 === errors;
}
else {
var valid10 = true;
}
if(valid10){
if(data27.text !== undefined){
let data29 = data27.text;
const _errs68 = errors;
if(typeof data29 !== "string"){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/text",schemaPath:"#/definitions/BaselineTimeline/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema14.properties.text.type,parentSchema:schema14.properties.text,data:data29}];
return false;
}
var valid10 = _errs68 === errors;
}
else {
var valid10 = true;
}
if(valid10){
if(data27.stand_in !== undefined){
let data30 = data27.stand_in;
const _errs70 = errors;
if(typeof data30 !== "boolean"){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/stand_in",schemaPath:"#/definitions/BaselineTimeline/properties/stand_in/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema14.properties.stand_in.type,parentSchema:schema14.properties.stand_in,data:data30}];
return false;
}
var valid10 = _errs70 === errors;
}
else {
var valid10 = true;
}
if(valid10){
if(data27.painted !== undefined){
let data31 = data27.painted;
const _errs72 = errors;
if(errors === _errs72){
if(typeof data31 === "string"){
if(!pattern0.test(data31)){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/painted",schemaPath:"#/definitions/BaselineTimeline/properties/painted/pattern",keyword:"pattern",params:{pattern: "^[0-9:* ]*$"},message:"must match pattern \""+"^[0-9:* ]*$"+"\"",schema:"^[0-9:* ]*$",parentSchema:schema14.properties.painted,data:data31}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/worst/painted",schemaPath:"#/definitions/BaselineTimeline/properties/painted/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema14.properties.painted.type,parentSchema:schema14.properties.painted,data:data31}];
return false;
}
}
var valid10 = _errs72 === errors;
}
else {
var valid10 = true;
}
}
}
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/worst",schemaPath:"#/definitions/BaselineTimeline/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema14.type,parentSchema:schema14,data:data27}];
return false;
}
}
var valid6 = _errs63 === errors;
}
else {
var valid6 = true;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines",schemaPath:"#/properties/timelines/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.timelines.type,parentSchema:schema12.properties.timelines,data:data21}];
return false;
}
}
var valid0 = _errs50 === errors;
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
