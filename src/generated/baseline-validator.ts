// Written by `npm run generate`. Do not edit.
// @ts-nocheck
import type { Validator } from '../record/check-schema.ts'
import type { BaselineDocument } from './baseline.ts'
"use strict";
export const validate: Validator<BaselineDocument> = validate10;

const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","$id":"urn:streamfeel:baseline:1","title":"BaselineDocument","type":"object","required":["version","baselines"],"properties":{"version":{"const":1},"baselines":{"type":"array","items":{"$ref":"#/definitions/Baseline"}},"owner":{"$ref":"#/definitions/BaselineOwner"}},"definitions":{"Baseline":{"type":"object","required":["test","name","kind","score_profile","scenario","requests","failed","metrics"],"properties":{"test":{"type":"string"},"name":{"type":"string"},"kind":{"enum":["exact","measured"]},"policy":{"type":"string"},"score_profile":{"type":"string"},"scenario":{"type":"object","additionalProperties":true},"requests":{"type":"integer","minimum":1},"failed":{"type":"integer","minimum":0},"score_factors":{"type":"object","additionalProperties":{"type":"number","exclusiveMinimum":0}},"metrics":{"type":"object","additionalProperties":{"anyOf":[{"$ref":"#/definitions/BaselineMetric"},{"type":"null"}]}},"untrusted":{"type":"string"},"error_share":{"type":"number","exclusiveMinimum":0,"maximum":1},"timelines":{"type":"object","properties":{"typical":{"$ref":"#/definitions/BaselineTimeline"},"worst":{"$ref":"#/definitions/BaselineTimeline"}}},"subject":{"enum":["policy","transform","route","component","endpoint","recording","gateway","page","capacity"]},"load":{"$ref":"#/definitions/Load"},"sample":{"$ref":"#/definitions/RequestSample"},"tolerances":{"type":"object","additionalProperties":true},"model_calls":{"$ref":"#/definitions/ModelCalls"},"dialect":{"type":"string"},"situations":{"type":"object","additionalProperties":{"type":"array","items":{"type":"string"}}},"not_run":{"type":"object","additionalProperties":{"type":"string"}},"machine":{"type":"string"}}},"BaselineMetric":{"type":"object","required":["mean","p95","worst"],"properties":{"mean":{"type":"number"},"p95":{"type":"number"},"worst":{"type":"number"},"p50":{"type":"number"},"n":{"type":"integer","minimum":1},"se":{"type":"number","minimum":0},"df":{"type":"number","minimum":0},"p99":{"type":"number"},"best":{"type":"number"}}},"BaselineTimeline":{"type":"object","required":["request","text","painted"],"properties":{"request":{"type":"integer","minimum":0},"text":{"type":"string"},"stand_in":{"type":"boolean"},"painted":{"type":"string","pattern":"^[0-9:* ]*$"},"id":{"type":"string"},"spis_r":{"type":"number"},"lag_ms":{"type":"number"},"has_words":{"type":"boolean"},"calls":{"type":"array","items":{"type":"object","required":["start_ms","end_ms","title"],"properties":{"start_ms":{"type":"number"},"end_ms":{"type":"number"},"title":{"type":"string"}}}}}},"BaselineOwner":{"type":"object","required":["config","command"],"properties":{"config":{"type":"string"},"command":{"enum":["bench","run"]}}},"Load":{"type":"object","properties":{"concurrency":{"type":"number","exclusiveMinimum":0},"rate":{"type":"number","exclusiveMinimum":0},"arrivals":{"type":"string"},"protocol":{"type":"string"}}},"RequestSample":{"type":"object","required":["metrics"],"properties":{"replies":{"type":"string"},"prompts":{"type":"string"},"metrics":{"type":"object","additionalProperties":{"type":"string"}}}},"ModelCalls":{"type":"object","required":["count","models","reasoning_efforts","shown"],"properties":{"count":{"type":"integer","minimum":0},"models":{"type":"array","items":{"type":"string"}},"reasoning_efforts":{"type":"array","items":{"type":"string"}},"shown":{"type":"array","items":{"type":"boolean"}}}}}};
const schema19 = {"type":"object","required":["config","command"],"properties":{"config":{"type":"string"},"command":{"enum":["bench","run"]}}};
const schema12 = {"type":"object","required":["test","name","kind","score_profile","scenario","requests","failed","metrics"],"properties":{"test":{"type":"string"},"name":{"type":"string"},"kind":{"enum":["exact","measured"]},"policy":{"type":"string"},"score_profile":{"type":"string"},"scenario":{"type":"object","additionalProperties":true},"requests":{"type":"integer","minimum":1},"failed":{"type":"integer","minimum":0},"score_factors":{"type":"object","additionalProperties":{"type":"number","exclusiveMinimum":0}},"metrics":{"type":"object","additionalProperties":{"anyOf":[{"$ref":"#/definitions/BaselineMetric"},{"type":"null"}]}},"untrusted":{"type":"string"},"error_share":{"type":"number","exclusiveMinimum":0,"maximum":1},"timelines":{"type":"object","properties":{"typical":{"$ref":"#/definitions/BaselineTimeline"},"worst":{"$ref":"#/definitions/BaselineTimeline"}}},"subject":{"enum":["policy","transform","route","component","endpoint","recording","gateway","page","capacity"]},"load":{"$ref":"#/definitions/Load"},"sample":{"$ref":"#/definitions/RequestSample"},"tolerances":{"type":"object","additionalProperties":true},"model_calls":{"$ref":"#/definitions/ModelCalls"},"dialect":{"type":"string"},"situations":{"type":"object","additionalProperties":{"type":"array","items":{"type":"string"}}},"not_run":{"type":"object","additionalProperties":{"type":"string"}},"machine":{"type":"string"}}};
const schema13 = {"type":"object","required":["mean","p95","worst"],"properties":{"mean":{"type":"number"},"p95":{"type":"number"},"worst":{"type":"number"},"p50":{"type":"number"},"n":{"type":"integer","minimum":1},"se":{"type":"number","minimum":0},"df":{"type":"number","minimum":0},"p99":{"type":"number"},"best":{"type":"number"}}};
const schema14 = {"type":"object","required":["request","text","painted"],"properties":{"request":{"type":"integer","minimum":0},"text":{"type":"string"},"stand_in":{"type":"boolean"},"painted":{"type":"string","pattern":"^[0-9:* ]*$"},"id":{"type":"string"},"spis_r":{"type":"number"},"lag_ms":{"type":"number"},"has_words":{"type":"boolean"},"calls":{"type":"array","items":{"type":"object","required":["start_ms","end_ms","title"],"properties":{"start_ms":{"type":"number"},"end_ms":{"type":"number"},"title":{"type":"string"}}}}}};
const schema16 = {"type":"object","properties":{"concurrency":{"type":"number","exclusiveMinimum":0},"rate":{"type":"number","exclusiveMinimum":0},"arrivals":{"type":"string"},"protocol":{"type":"string"}}};
const schema17 = {"type":"object","required":["metrics"],"properties":{"replies":{"type":"string"},"prompts":{"type":"string"},"metrics":{"type":"object","additionalProperties":{"type":"string"}}}};
const schema18 = {"type":"object","required":["count","models","reasoning_efforts","shown"],"properties":{"count":{"type":"integer","minimum":0},"models":{"type":"array","items":{"type":"string"}},"reasoning_efforts":{"type":"array","items":{"type":"string"}},"shown":{"type":"array","items":{"type":"boolean"}}}};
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
if(valid5){
if(data11.p99 !== undefined){
let data19 = data11.p99;
const _errs44 = errors;
if(!((typeof data19 == "number") && (isFinite(data19)))){
const err11 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/p99",schemaPath:"#/definitions/BaselineMetric/properties/p99/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema13.properties.p99.type,parentSchema:schema13.properties.p99,data:data19};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var valid5 = _errs44 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data11.best !== undefined){
let data20 = data11.best;
const _errs46 = errors;
if(!((typeof data20 == "number") && (isFinite(data20)))){
const err12 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/best",schemaPath:"#/definitions/BaselineMetric/properties/best/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema13.properties.best.type,parentSchema:schema13.properties.best,data:data20};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
var valid5 = _errs46 === errors;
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
}
}
else {
const err13 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/definitions/BaselineMetric/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema13.type,parentSchema:schema13,data:data11};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
var _valid0 = _errs27 === errors;
valid3 = valid3 || _valid0;
if(!valid3){
const _errs48 = errors;
if(data11 !== null){
const err14 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/metrics/additionalProperties/anyOf/1/type",keyword:"type",params:{type: "null"},message:"must be null",schema:schema12.properties.metrics.additionalProperties.anyOf[1].type,parentSchema:schema12.properties.metrics.additionalProperties.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
var _valid0 = _errs48 === errors;
valid3 = valid3 || _valid0;
}
if(!valid3){
const err15 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/metrics/additionalProperties/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema12.properties.metrics.additionalProperties.anyOf,parentSchema:schema12.properties.metrics.additionalProperties,data:data11};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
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
let data21 = data.untrusted;
const _errs50 = errors;
if(typeof data21 !== "string"){
validate11.errors = [{instancePath:instancePath+"/untrusted",schemaPath:"#/properties/untrusted/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.untrusted.type,parentSchema:schema12.properties.untrusted,data:data21}];
return false;
}
var valid0 = _errs50 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.error_share !== undefined){
let data22 = data.error_share;
const _errs52 = errors;
if(errors === _errs52){
if((typeof data22 == "number") && (isFinite(data22))){
if(data22 > 1 || isNaN(data22)){
validate11.errors = [{instancePath:instancePath+"/error_share",schemaPath:"#/properties/error_share/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema12.properties.error_share,data:data22}];
return false;
}
else {
if(data22 <= 0 || isNaN(data22)){
validate11.errors = [{instancePath:instancePath+"/error_share",schemaPath:"#/properties/error_share/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema12.properties.error_share,data:data22}];
return false;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/error_share",schemaPath:"#/properties/error_share/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema12.properties.error_share.type,parentSchema:schema12.properties.error_share,data:data22}];
return false;
}
}
var valid0 = _errs52 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.timelines !== undefined){
let data23 = data.timelines;
const _errs54 = errors;
if(errors === _errs54){
if(data23 && typeof data23 == "object" && !Array.isArray(data23)){
if(data23.typical !== undefined){
let data24 = data23.typical;
const _errs56 = errors;
const _errs57 = errors;
if(errors === _errs57){
if(data24 && typeof data24 == "object" && !Array.isArray(data24)){
let missing2;
if((((data24.request === undefined) && (missing2 = "request")) || ((data24.text === undefined) && (missing2 = "text"))) || ((data24.painted === undefined) && (missing2 = "painted"))){
validate11.errors = [{instancePath:instancePath+"/timelines/typical",schemaPath:"#/definitions/BaselineTimeline/required",keyword:"required",params:{missingProperty: missing2},message:"must have required property '"+missing2+"'",schema:schema14.required,parentSchema:schema14,data:data24}];
return false;
}
else {
if(data24.request !== undefined){
let data25 = data24.request;
const _errs59 = errors;
if(!(((typeof data25 == "number") && (!(data25 % 1) && !isNaN(data25))) && (isFinite(data25)))){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/request",schemaPath:"#/definitions/BaselineTimeline/properties/request/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema14.properties.request.type,parentSchema:schema14.properties.request,data:data25}];
return false;
}
if(errors === _errs59){
if((typeof data25 == "number") && (isFinite(data25))){
if(data25 < 0 || isNaN(data25)){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/request",schemaPath:"#/definitions/BaselineTimeline/properties/request/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema14.properties.request,data:data25}];
return false;
}
}
}
var valid8 = _errs59 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data24.text !== undefined){
let data26 = data24.text;
const _errs61 = errors;
if(typeof data26 !== "string"){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/text",schemaPath:"#/definitions/BaselineTimeline/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema14.properties.text.type,parentSchema:schema14.properties.text,data:data26}];
return false;
}
var valid8 = _errs61 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data24.stand_in !== undefined){
let data27 = data24.stand_in;
const _errs63 = errors;
if(typeof data27 !== "boolean"){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/stand_in",schemaPath:"#/definitions/BaselineTimeline/properties/stand_in/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema14.properties.stand_in.type,parentSchema:schema14.properties.stand_in,data:data27}];
return false;
}
var valid8 = _errs63 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data24.painted !== undefined){
let data28 = data24.painted;
const _errs65 = errors;
if(errors === _errs65){
if(typeof data28 === "string"){
if(!pattern0.test(data28)){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/painted",schemaPath:"#/definitions/BaselineTimeline/properties/painted/pattern",keyword:"pattern",params:{pattern: "^[0-9:* ]*$"},message:"must match pattern \""+"^[0-9:* ]*$"+"\"",schema:"^[0-9:* ]*$",parentSchema:schema14.properties.painted,data:data28}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/typical/painted",schemaPath:"#/definitions/BaselineTimeline/properties/painted/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema14.properties.painted.type,parentSchema:schema14.properties.painted,data:data28}];
return false;
}
}
var valid8 = _errs65 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data24.id !== undefined){
let data29 = data24.id;
const _errs67 = errors;
if(typeof data29 !== "string"){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/id",schemaPath:"#/definitions/BaselineTimeline/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema14.properties.id.type,parentSchema:schema14.properties.id,data:data29}];
return false;
}
var valid8 = _errs67 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data24.spis_r !== undefined){
let data30 = data24.spis_r;
const _errs69 = errors;
if(!((typeof data30 == "number") && (isFinite(data30)))){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/spis_r",schemaPath:"#/definitions/BaselineTimeline/properties/spis_r/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema14.properties.spis_r.type,parentSchema:schema14.properties.spis_r,data:data30}];
return false;
}
var valid8 = _errs69 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data24.lag_ms !== undefined){
let data31 = data24.lag_ms;
const _errs71 = errors;
if(!((typeof data31 == "number") && (isFinite(data31)))){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/lag_ms",schemaPath:"#/definitions/BaselineTimeline/properties/lag_ms/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema14.properties.lag_ms.type,parentSchema:schema14.properties.lag_ms,data:data31}];
return false;
}
var valid8 = _errs71 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data24.has_words !== undefined){
let data32 = data24.has_words;
const _errs73 = errors;
if(typeof data32 !== "boolean"){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/has_words",schemaPath:"#/definitions/BaselineTimeline/properties/has_words/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema14.properties.has_words.type,parentSchema:schema14.properties.has_words,data:data32}];
return false;
}
var valid8 = _errs73 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data24.calls !== undefined){
let data33 = data24.calls;
const _errs75 = errors;
if(errors === _errs75){
if(Array.isArray(data33)){
var valid9 = true;
const len0 = data33.length;
for(let i0=0; i0<len0; i0++){
let data34 = data33[i0];
const _errs77 = errors;
if(errors === _errs77){
if(data34 && typeof data34 == "object" && !Array.isArray(data34)){
let missing3;
if((((data34.start_ms === undefined) && (missing3 = "start_ms")) || ((data34.end_ms === undefined) && (missing3 = "end_ms"))) || ((data34.title === undefined) && (missing3 = "title"))){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/calls/" + i0,schemaPath:"#/definitions/BaselineTimeline/properties/calls/items/required",keyword:"required",params:{missingProperty: missing3},message:"must have required property '"+missing3+"'",schema:schema14.properties.calls.items.required,parentSchema:schema14.properties.calls.items,data:data34}];
return false;
}
else {
if(data34.start_ms !== undefined){
let data35 = data34.start_ms;
const _errs79 = errors;
if(!((typeof data35 == "number") && (isFinite(data35)))){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/calls/" + i0+"/start_ms",schemaPath:"#/definitions/BaselineTimeline/properties/calls/items/properties/start_ms/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema14.properties.calls.items.properties.start_ms.type,parentSchema:schema14.properties.calls.items.properties.start_ms,data:data35}];
return false;
}
var valid10 = _errs79 === errors;
}
else {
var valid10 = true;
}
if(valid10){
if(data34.end_ms !== undefined){
let data36 = data34.end_ms;
const _errs81 = errors;
if(!((typeof data36 == "number") && (isFinite(data36)))){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/calls/" + i0+"/end_ms",schemaPath:"#/definitions/BaselineTimeline/properties/calls/items/properties/end_ms/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema14.properties.calls.items.properties.end_ms.type,parentSchema:schema14.properties.calls.items.properties.end_ms,data:data36}];
return false;
}
var valid10 = _errs81 === errors;
}
else {
var valid10 = true;
}
if(valid10){
if(data34.title !== undefined){
let data37 = data34.title;
const _errs83 = errors;
if(typeof data37 !== "string"){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/calls/" + i0+"/title",schemaPath:"#/definitions/BaselineTimeline/properties/calls/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema14.properties.calls.items.properties.title.type,parentSchema:schema14.properties.calls.items.properties.title,data:data37}];
return false;
}
var valid10 = _errs83 === errors;
}
else {
var valid10 = true;
}
}
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/typical/calls/" + i0,schemaPath:"#/definitions/BaselineTimeline/properties/calls/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema14.properties.calls.items.type,parentSchema:schema14.properties.calls.items,data:data34}];
return false;
}
}
var valid9 = _errs77 === errors;
if(!valid9){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/typical/calls",schemaPath:"#/definitions/BaselineTimeline/properties/calls/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema14.properties.calls.type,parentSchema:schema14.properties.calls,data:data33}];
return false;
}
}
var valid8 = _errs75 === errors;
}
else {
var valid8 = true;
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
validate11.errors = [{instancePath:instancePath+"/timelines/typical",schemaPath:"#/definitions/BaselineTimeline/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema14.type,parentSchema:schema14,data:data24}];
return false;
}
}
var valid6 = _errs56 === errors;
}
else {
var valid6 = true;
}
if(valid6){
if(data23.worst !== undefined){
let data38 = data23.worst;
const _errs85 = errors;
const _errs86 = errors;
if(errors === _errs86){
if(data38 && typeof data38 == "object" && !Array.isArray(data38)){
let missing4;
if((((data38.request === undefined) && (missing4 = "request")) || ((data38.text === undefined) && (missing4 = "text"))) || ((data38.painted === undefined) && (missing4 = "painted"))){
validate11.errors = [{instancePath:instancePath+"/timelines/worst",schemaPath:"#/definitions/BaselineTimeline/required",keyword:"required",params:{missingProperty: missing4},message:"must have required property '"+missing4+"'",schema:schema14.required,parentSchema:schema14,data:data38}];
return false;
}
else {
if(data38.request !== undefined){
let data39 = data38.request;
const _errs88 = errors;
if(!(((typeof data39 == "number") && (!(data39 % 1) && !isNaN(data39))) && (isFinite(data39)))){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/request",schemaPath:"#/definitions/BaselineTimeline/properties/request/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema14.properties.request.type,parentSchema:schema14.properties.request,data:data39}];
return false;
}
if(errors === _errs88){
if((typeof data39 == "number") && (isFinite(data39))){
if(data39 < 0 || isNaN(data39)){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/request",schemaPath:"#/definitions/BaselineTimeline/properties/request/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema14.properties.request,data:data39}];
return false;
}
}
}
var valid12 = _errs88 === errors;
}
else {
var valid12 = true;
}
if(valid12){
if(data38.text !== undefined){
let data40 = data38.text;
const _errs90 = errors;
if(typeof data40 !== "string"){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/text",schemaPath:"#/definitions/BaselineTimeline/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema14.properties.text.type,parentSchema:schema14.properties.text,data:data40}];
return false;
}
var valid12 = _errs90 === errors;
}
else {
var valid12 = true;
}
if(valid12){
if(data38.stand_in !== undefined){
let data41 = data38.stand_in;
const _errs92 = errors;
if(typeof data41 !== "boolean"){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/stand_in",schemaPath:"#/definitions/BaselineTimeline/properties/stand_in/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema14.properties.stand_in.type,parentSchema:schema14.properties.stand_in,data:data41}];
return false;
}
var valid12 = _errs92 === errors;
}
else {
var valid12 = true;
}
if(valid12){
if(data38.painted !== undefined){
let data42 = data38.painted;
const _errs94 = errors;
if(errors === _errs94){
if(typeof data42 === "string"){
if(!pattern0.test(data42)){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/painted",schemaPath:"#/definitions/BaselineTimeline/properties/painted/pattern",keyword:"pattern",params:{pattern: "^[0-9:* ]*$"},message:"must match pattern \""+"^[0-9:* ]*$"+"\"",schema:"^[0-9:* ]*$",parentSchema:schema14.properties.painted,data:data42}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/worst/painted",schemaPath:"#/definitions/BaselineTimeline/properties/painted/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema14.properties.painted.type,parentSchema:schema14.properties.painted,data:data42}];
return false;
}
}
var valid12 = _errs94 === errors;
}
else {
var valid12 = true;
}
if(valid12){
if(data38.id !== undefined){
let data43 = data38.id;
const _errs96 = errors;
if(typeof data43 !== "string"){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/id",schemaPath:"#/definitions/BaselineTimeline/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema14.properties.id.type,parentSchema:schema14.properties.id,data:data43}];
return false;
}
var valid12 = _errs96 === errors;
}
else {
var valid12 = true;
}
if(valid12){
if(data38.spis_r !== undefined){
let data44 = data38.spis_r;
const _errs98 = errors;
if(!((typeof data44 == "number") && (isFinite(data44)))){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/spis_r",schemaPath:"#/definitions/BaselineTimeline/properties/spis_r/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema14.properties.spis_r.type,parentSchema:schema14.properties.spis_r,data:data44}];
return false;
}
var valid12 = _errs98 === errors;
}
else {
var valid12 = true;
}
if(valid12){
if(data38.lag_ms !== undefined){
let data45 = data38.lag_ms;
const _errs100 = errors;
if(!((typeof data45 == "number") && (isFinite(data45)))){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/lag_ms",schemaPath:"#/definitions/BaselineTimeline/properties/lag_ms/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema14.properties.lag_ms.type,parentSchema:schema14.properties.lag_ms,data:data45}];
return false;
}
var valid12 = _errs100 === errors;
}
else {
var valid12 = true;
}
if(valid12){
if(data38.has_words !== undefined){
let data46 = data38.has_words;
const _errs102 = errors;
if(typeof data46 !== "boolean"){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/has_words",schemaPath:"#/definitions/BaselineTimeline/properties/has_words/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema14.properties.has_words.type,parentSchema:schema14.properties.has_words,data:data46}];
return false;
}
var valid12 = _errs102 === errors;
}
else {
var valid12 = true;
}
if(valid12){
if(data38.calls !== undefined){
let data47 = data38.calls;
const _errs104 = errors;
if(errors === _errs104){
if(Array.isArray(data47)){
var valid13 = true;
const len1 = data47.length;
for(let i1=0; i1<len1; i1++){
let data48 = data47[i1];
const _errs106 = errors;
if(errors === _errs106){
if(data48 && typeof data48 == "object" && !Array.isArray(data48)){
let missing5;
if((((data48.start_ms === undefined) && (missing5 = "start_ms")) || ((data48.end_ms === undefined) && (missing5 = "end_ms"))) || ((data48.title === undefined) && (missing5 = "title"))){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/calls/" + i1,schemaPath:"#/definitions/BaselineTimeline/properties/calls/items/required",keyword:"required",params:{missingProperty: missing5},message:"must have required property '"+missing5+"'",schema:schema14.properties.calls.items.required,parentSchema:schema14.properties.calls.items,data:data48}];
return false;
}
else {
if(data48.start_ms !== undefined){
let data49 = data48.start_ms;
const _errs108 = errors;
if(!((typeof data49 == "number") && (isFinite(data49)))){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/calls/" + i1+"/start_ms",schemaPath:"#/definitions/BaselineTimeline/properties/calls/items/properties/start_ms/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema14.properties.calls.items.properties.start_ms.type,parentSchema:schema14.properties.calls.items.properties.start_ms,data:data49}];
return false;
}
var valid14 = _errs108 === errors;
}
else {
var valid14 = true;
}
if(valid14){
if(data48.end_ms !== undefined){
let data50 = data48.end_ms;
const _errs110 = errors;
if(!((typeof data50 == "number") && (isFinite(data50)))){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/calls/" + i1+"/end_ms",schemaPath:"#/definitions/BaselineTimeline/properties/calls/items/properties/end_ms/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema14.properties.calls.items.properties.end_ms.type,parentSchema:schema14.properties.calls.items.properties.end_ms,data:data50}];
return false;
}
var valid14 = _errs110 === errors;
}
else {
var valid14 = true;
}
if(valid14){
if(data48.title !== undefined){
let data51 = data48.title;
const _errs112 = errors;
if(typeof data51 !== "string"){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/calls/" + i1+"/title",schemaPath:"#/definitions/BaselineTimeline/properties/calls/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema14.properties.calls.items.properties.title.type,parentSchema:schema14.properties.calls.items.properties.title,data:data51}];
return false;
}
var valid14 = _errs112 === errors;
}
else {
var valid14 = true;
}
}
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/worst/calls/" + i1,schemaPath:"#/definitions/BaselineTimeline/properties/calls/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema14.properties.calls.items.type,parentSchema:schema14.properties.calls.items,data:data48}];
return false;
}
}
var valid13 = _errs106 === errors;
if(!valid13){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/worst/calls",schemaPath:"#/definitions/BaselineTimeline/properties/calls/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema14.properties.calls.type,parentSchema:schema14.properties.calls,data:data47}];
return false;
}
}
var valid12 = _errs104 === errors;
}
else {
var valid12 = true;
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
validate11.errors = [{instancePath:instancePath+"/timelines/worst",schemaPath:"#/definitions/BaselineTimeline/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema14.type,parentSchema:schema14,data:data38}];
return false;
}
}
var valid6 = _errs85 === errors;
}
else {
var valid6 = true;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines",schemaPath:"#/properties/timelines/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.timelines.type,parentSchema:schema12.properties.timelines,data:data23}];
return false;
}
}
var valid0 = _errs54 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.subject !== undefined){
let data52 = data.subject;
const _errs114 = errors;
if(!(((((((((data52 === "policy") || (data52 === "transform")) || (data52 === "route")) || (data52 === "component")) || (data52 === "endpoint")) || (data52 === "recording")) || (data52 === "gateway")) || (data52 === "page")) || (data52 === "capacity"))){
validate11.errors = [{instancePath:instancePath+"/subject",schemaPath:"#/properties/subject/enum",keyword:"enum",params:{allowedValues: schema12.properties.subject.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.subject.enum,parentSchema:schema12.properties.subject,data:data52}];
return false;
}
var valid0 = _errs114 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.load !== undefined){
let data53 = data.load;
const _errs115 = errors;
const _errs116 = errors;
if(errors === _errs116){
if(data53 && typeof data53 == "object" && !Array.isArray(data53)){
if(data53.concurrency !== undefined){
let data54 = data53.concurrency;
const _errs118 = errors;
if(errors === _errs118){
if((typeof data54 == "number") && (isFinite(data54))){
if(data54 <= 0 || isNaN(data54)){
validate11.errors = [{instancePath:instancePath+"/load/concurrency",schemaPath:"#/definitions/Load/properties/concurrency/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema16.properties.concurrency,data:data54}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/load/concurrency",schemaPath:"#/definitions/Load/properties/concurrency/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema16.properties.concurrency.type,parentSchema:schema16.properties.concurrency,data:data54}];
return false;
}
}
var valid16 = _errs118 === errors;
}
else {
var valid16 = true;
}
if(valid16){
if(data53.rate !== undefined){
let data55 = data53.rate;
const _errs120 = errors;
if(errors === _errs120){
if((typeof data55 == "number") && (isFinite(data55))){
if(data55 <= 0 || isNaN(data55)){
validate11.errors = [{instancePath:instancePath+"/load/rate",schemaPath:"#/definitions/Load/properties/rate/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema16.properties.rate,data:data55}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/load/rate",schemaPath:"#/definitions/Load/properties/rate/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema16.properties.rate.type,parentSchema:schema16.properties.rate,data:data55}];
return false;
}
}
var valid16 = _errs120 === errors;
}
else {
var valid16 = true;
}
if(valid16){
if(data53.arrivals !== undefined){
let data56 = data53.arrivals;
const _errs122 = errors;
if(typeof data56 !== "string"){
validate11.errors = [{instancePath:instancePath+"/load/arrivals",schemaPath:"#/definitions/Load/properties/arrivals/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema16.properties.arrivals.type,parentSchema:schema16.properties.arrivals,data:data56}];
return false;
}
var valid16 = _errs122 === errors;
}
else {
var valid16 = true;
}
if(valid16){
if(data53.protocol !== undefined){
let data57 = data53.protocol;
const _errs124 = errors;
if(typeof data57 !== "string"){
validate11.errors = [{instancePath:instancePath+"/load/protocol",schemaPath:"#/definitions/Load/properties/protocol/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema16.properties.protocol.type,parentSchema:schema16.properties.protocol,data:data57}];
return false;
}
var valid16 = _errs124 === errors;
}
else {
var valid16 = true;
}
}
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/load",schemaPath:"#/definitions/Load/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema16.type,parentSchema:schema16,data:data53}];
return false;
}
}
var valid0 = _errs115 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.sample !== undefined){
let data58 = data.sample;
const _errs126 = errors;
const _errs127 = errors;
if(errors === _errs127){
if(data58 && typeof data58 == "object" && !Array.isArray(data58)){
let missing6;
if((data58.metrics === undefined) && (missing6 = "metrics")){
validate11.errors = [{instancePath:instancePath+"/sample",schemaPath:"#/definitions/RequestSample/required",keyword:"required",params:{missingProperty: missing6},message:"must have required property '"+missing6+"'",schema:schema17.required,parentSchema:schema17,data:data58}];
return false;
}
else {
if(data58.replies !== undefined){
let data59 = data58.replies;
const _errs129 = errors;
if(typeof data59 !== "string"){
validate11.errors = [{instancePath:instancePath+"/sample/replies",schemaPath:"#/definitions/RequestSample/properties/replies/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema17.properties.replies.type,parentSchema:schema17.properties.replies,data:data59}];
return false;
}
var valid18 = _errs129 === errors;
}
else {
var valid18 = true;
}
if(valid18){
if(data58.prompts !== undefined){
let data60 = data58.prompts;
const _errs131 = errors;
if(typeof data60 !== "string"){
validate11.errors = [{instancePath:instancePath+"/sample/prompts",schemaPath:"#/definitions/RequestSample/properties/prompts/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema17.properties.prompts.type,parentSchema:schema17.properties.prompts,data:data60}];
return false;
}
var valid18 = _errs131 === errors;
}
else {
var valid18 = true;
}
if(valid18){
if(data58.metrics !== undefined){
let data61 = data58.metrics;
const _errs133 = errors;
if(errors === _errs133){
if(data61 && typeof data61 == "object" && !Array.isArray(data61)){
for(const key2 in data61){
let data62 = data61[key2];
const _errs136 = errors;
if(typeof data62 !== "string"){
validate11.errors = [{instancePath:instancePath+"/sample/metrics/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/definitions/RequestSample/properties/metrics/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema17.properties.metrics.additionalProperties.type,parentSchema:schema17.properties.metrics.additionalProperties,data:data62}];
return false;
}
var valid19 = _errs136 === errors;
if(!valid19){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/sample/metrics",schemaPath:"#/definitions/RequestSample/properties/metrics/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema17.properties.metrics.type,parentSchema:schema17.properties.metrics,data:data61}];
return false;
}
}
var valid18 = _errs133 === errors;
}
else {
var valid18 = true;
}
}
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/sample",schemaPath:"#/definitions/RequestSample/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema17.type,parentSchema:schema17,data:data58}];
return false;
}
}
var valid0 = _errs126 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.tolerances !== undefined){
let data63 = data.tolerances;
const _errs138 = errors;
if(errors === _errs138){
if(data63 && typeof data63 == "object" && !Array.isArray(data63)){
}
else {
validate11.errors = [{instancePath:instancePath+"/tolerances",schemaPath:"#/properties/tolerances/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.tolerances.type,parentSchema:schema12.properties.tolerances,data:data63}];
return false;
}
}
var valid0 = _errs138 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.model_calls !== undefined){
let data64 = data.model_calls;
const _errs141 = errors;
const _errs142 = errors;
if(errors === _errs142){
if(data64 && typeof data64 == "object" && !Array.isArray(data64)){
let missing7;
if(((((data64.count === undefined) && (missing7 = "count")) || ((data64.models === undefined) && (missing7 = "models"))) || ((data64.reasoning_efforts === undefined) && (missing7 = "reasoning_efforts"))) || ((data64.shown === undefined) && (missing7 = "shown"))){
validate11.errors = [{instancePath:instancePath+"/model_calls",schemaPath:"#/definitions/ModelCalls/required",keyword:"required",params:{missingProperty: missing7},message:"must have required property '"+missing7+"'",schema:schema18.required,parentSchema:schema18,data:data64}];
return false;
}
else {
if(data64.count !== undefined){
let data65 = data64.count;
const _errs144 = errors;
if(!(((typeof data65 == "number") && (!(data65 % 1) && !isNaN(data65))) && (isFinite(data65)))){
validate11.errors = [{instancePath:instancePath+"/model_calls/count",schemaPath:"#/definitions/ModelCalls/properties/count/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema18.properties.count.type,parentSchema:schema18.properties.count,data:data65}];
return false;
}
if(errors === _errs144){
if((typeof data65 == "number") && (isFinite(data65))){
if(data65 < 0 || isNaN(data65)){
validate11.errors = [{instancePath:instancePath+"/model_calls/count",schemaPath:"#/definitions/ModelCalls/properties/count/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema18.properties.count,data:data65}];
return false;
}
}
}
var valid21 = _errs144 === errors;
}
else {
var valid21 = true;
}
if(valid21){
if(data64.models !== undefined){
let data66 = data64.models;
const _errs146 = errors;
if(errors === _errs146){
if(Array.isArray(data66)){
var valid22 = true;
const len2 = data66.length;
for(let i2=0; i2<len2; i2++){
let data67 = data66[i2];
const _errs148 = errors;
if(typeof data67 !== "string"){
validate11.errors = [{instancePath:instancePath+"/model_calls/models/" + i2,schemaPath:"#/definitions/ModelCalls/properties/models/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.properties.models.items.type,parentSchema:schema18.properties.models.items,data:data67}];
return false;
}
var valid22 = _errs148 === errors;
if(!valid22){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/model_calls/models",schemaPath:"#/definitions/ModelCalls/properties/models/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema18.properties.models.type,parentSchema:schema18.properties.models,data:data66}];
return false;
}
}
var valid21 = _errs146 === errors;
}
else {
var valid21 = true;
}
if(valid21){
if(data64.reasoning_efforts !== undefined){
let data68 = data64.reasoning_efforts;
const _errs150 = errors;
if(errors === _errs150){
if(Array.isArray(data68)){
var valid23 = true;
const len3 = data68.length;
for(let i3=0; i3<len3; i3++){
let data69 = data68[i3];
const _errs152 = errors;
if(typeof data69 !== "string"){
validate11.errors = [{instancePath:instancePath+"/model_calls/reasoning_efforts/" + i3,schemaPath:"#/definitions/ModelCalls/properties/reasoning_efforts/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.properties.reasoning_efforts.items.type,parentSchema:schema18.properties.reasoning_efforts.items,data:data69}];
return false;
}
var valid23 = _errs152 === errors;
if(!valid23){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/model_calls/reasoning_efforts",schemaPath:"#/definitions/ModelCalls/properties/reasoning_efforts/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema18.properties.reasoning_efforts.type,parentSchema:schema18.properties.reasoning_efforts,data:data68}];
return false;
}
}
var valid21 = _errs150 === errors;
}
else {
var valid21 = true;
}
if(valid21){
if(data64.shown !== undefined){
let data70 = data64.shown;
const _errs154 = errors;
if(errors === _errs154){
if(Array.isArray(data70)){
var valid24 = true;
const len4 = data70.length;
for(let i4=0; i4<len4; i4++){
let data71 = data70[i4];
const _errs156 = errors;
if(typeof data71 !== "boolean"){
validate11.errors = [{instancePath:instancePath+"/model_calls/shown/" + i4,schemaPath:"#/definitions/ModelCalls/properties/shown/items/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema18.properties.shown.items.type,parentSchema:schema18.properties.shown.items,data:data71}];
return false;
}
var valid24 = _errs156 === errors;
if(!valid24){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/model_calls/shown",schemaPath:"#/definitions/ModelCalls/properties/shown/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema18.properties.shown.type,parentSchema:schema18.properties.shown,data:data70}];
return false;
}
}
var valid21 = _errs154 === errors;
}
else {
var valid21 = true;
}
}
}
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/model_calls",schemaPath:"#/definitions/ModelCalls/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema18.type,parentSchema:schema18,data:data64}];
return false;
}
}
var valid0 = _errs141 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.dialect !== undefined){
let data72 = data.dialect;
const _errs158 = errors;
if(typeof data72 !== "string"){
validate11.errors = [{instancePath:instancePath+"/dialect",schemaPath:"#/properties/dialect/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.dialect.type,parentSchema:schema12.properties.dialect,data:data72}];
return false;
}
var valid0 = _errs158 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.situations !== undefined){
let data73 = data.situations;
const _errs160 = errors;
if(errors === _errs160){
if(data73 && typeof data73 == "object" && !Array.isArray(data73)){
for(const key3 in data73){
let data74 = data73[key3];
const _errs163 = errors;
if(errors === _errs163){
if(Array.isArray(data74)){
var valid26 = true;
const len5 = data74.length;
for(let i5=0; i5<len5; i5++){
let data75 = data74[i5];
const _errs165 = errors;
if(typeof data75 !== "string"){
validate11.errors = [{instancePath:instancePath+"/situations/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i5,schemaPath:"#/properties/situations/additionalProperties/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.situations.additionalProperties.items.type,parentSchema:schema12.properties.situations.additionalProperties.items,data:data75}];
return false;
}
var valid26 = _errs165 === errors;
if(!valid26){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/situations/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/situations/additionalProperties/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.situations.additionalProperties.type,parentSchema:schema12.properties.situations.additionalProperties,data:data74}];
return false;
}
}
var valid25 = _errs163 === errors;
if(!valid25){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/situations",schemaPath:"#/properties/situations/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.situations.type,parentSchema:schema12.properties.situations,data:data73}];
return false;
}
}
var valid0 = _errs160 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.not_run !== undefined){
let data76 = data.not_run;
const _errs167 = errors;
if(errors === _errs167){
if(data76 && typeof data76 == "object" && !Array.isArray(data76)){
for(const key4 in data76){
let data77 = data76[key4];
const _errs170 = errors;
if(typeof data77 !== "string"){
validate11.errors = [{instancePath:instancePath+"/not_run/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/not_run/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.not_run.additionalProperties.type,parentSchema:schema12.properties.not_run.additionalProperties,data:data77}];
return false;
}
var valid27 = _errs170 === errors;
if(!valid27){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/not_run",schemaPath:"#/properties/not_run/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.not_run.type,parentSchema:schema12.properties.not_run,data:data76}];
return false;
}
}
var valid0 = _errs167 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.machine !== undefined){
let data78 = data.machine;
const _errs172 = errors;
if(typeof data78 !== "string"){
validate11.errors = [{instancePath:instancePath+"/machine",schemaPath:"#/properties/machine/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.machine.type,parentSchema:schema12.properties.machine,data:data78}];
return false;
}
var valid0 = _errs172 === errors;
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
if(valid0){
if(data.owner !== undefined){
let data3 = data.owner;
const _errs5 = errors;
const _errs6 = errors;
if(errors === _errs6){
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
let missing1;
if(((data3.config === undefined) && (missing1 = "config")) || ((data3.command === undefined) && (missing1 = "command"))){
validate10.errors = [{instancePath:instancePath+"/owner",schemaPath:"#/definitions/BaselineOwner/required",keyword:"required",params:{missingProperty: missing1},message:"must have required property '"+missing1+"'",schema:schema19.required,parentSchema:schema19,data:data3}];
return false;
}
else {
if(data3.config !== undefined){
let data4 = data3.config;
const _errs8 = errors;
if(typeof data4 !== "string"){
validate10.errors = [{instancePath:instancePath+"/owner/config",schemaPath:"#/definitions/BaselineOwner/properties/config/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema19.properties.config.type,parentSchema:schema19.properties.config,data:data4}];
return false;
}
var valid3 = _errs8 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data3.command !== undefined){
let data5 = data3.command;
const _errs10 = errors;
if(!((data5 === "bench") || (data5 === "run"))){
validate10.errors = [{instancePath:instancePath+"/owner/command",schemaPath:"#/definitions/BaselineOwner/properties/command/enum",keyword:"enum",params:{allowedValues: schema19.properties.command.enum},message:"must be equal to one of the allowed values",schema:schema19.properties.command.enum,parentSchema:schema19.properties.command,data:data5}];
return false;
}
var valid3 = _errs10 === errors;
}
else {
var valid3 = true;
}
}
}
}
else {
validate10.errors = [{instancePath:instancePath+"/owner",schemaPath:"#/definitions/BaselineOwner/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema19.type,parentSchema:schema19,data:data3}];
return false;
}
}
var valid0 = _errs5 === errors;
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
