// Written by `npm run generate`. Do not edit.
// @ts-nocheck
import type { Validator } from '../record/check-schema.ts'
import type { ResultsDocument } from './results.ts'
"use strict";
export const validate: Validator<ResultsDocument> = validate10;

const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","$id":"urn:streamfeel:results:1","title":"ResultsDocument","type":"object","required":["version","score_profile","results"],"properties":{"version":{"const":1},"score_profile":{"type":"string"},"results":{"type":"array","items":{"$ref":"#/definitions/Result"}},"capacity":{"$ref":"#/definitions/Capacity"}},"definitions":{"Result":{"type":"object","required":["name","kind","labels","requests","failed","metrics"],"properties":{"name":{"type":"string"},"kind":{"enum":["exact","measured"]},"labels":{"type":"object","additionalProperties":{"type":"string"}},"scenario":{"type":"object","additionalProperties":true},"requests":{"type":"integer","minimum":0},"failed":{"type":"integer","minimum":0},"errors":{"type":"array","items":{"type":"string"}},"metrics":{"type":"object","additionalProperties":{"anyOf":[{"$ref":"#/definitions/Summary"},{"type":"null"}]}},"null_reasons":{"type":"object","additionalProperties":{"type":"string"}},"score_factors":{"type":"object","additionalProperties":{"type":"number","exclusiveMinimum":0}},"notes":{"type":"array","items":{"type":"string"}},"untrusted":{"type":"string"},"error_share":{"type":"number","exclusiveMinimum":0,"maximum":1},"diagnosis":{"type":"string"},"worst_requests":{"type":"array","items":{"$ref":"#/definitions/WorstRequest"}},"timelines":{"type":"object","properties":{"typical":{"$ref":"#/definitions/StoredTimeline"},"worst":{"$ref":"#/definitions/StoredTimeline"}}},"subject":{"$ref":"#/definitions/SubjectInfo"},"origin":{"$ref":"#/definitions/Origin"},"conditions":{"type":"object","properties":{"workload":{"type":"string"},"engine":{"type":"string"},"network":{"type":"string"},"screen":{"type":"string"}}},"load":{"$ref":"#/definitions/Load"},"group":{"type":"object","additionalProperties":{"type":"string"}},"window":{"type":"object","required":["start","seconds"],"properties":{"start":{"type":"string"},"seconds":{"type":"number"}}},"cancelled":{"type":"integer","minimum":0},"throughput":{"type":"object","required":["requests_per_second","output_tokens_per_second"],"properties":{"requests_per_second":{"type":"number"},"output_tokens_per_second":{"type":"number"},"goodput_per_second":{"type":"number"}}},"is_winner":{"type":"boolean"},"sample":{"$ref":"#/definitions/RequestSample"},"model_calls":{"$ref":"#/definitions/ModelCalls"},"checks":{"type":"array","items":{"$ref":"#/definitions/SituationCheck"}},"machine":{"type":"string"}}},"Summary":{"type":"object","required":["n","mean","sd","p50","p95","p99","min","max","ci95"],"properties":{"n":{"type":"integer","minimum":1},"mean":{"type":"number"},"sd":{"type":"number","minimum":0},"p50":{"type":"number"},"p95":{"type":"number"},"p99":{"type":"number"},"min":{"type":"number"},"max":{"type":"number"},"ci95":{"anyOf":[{"type":"array","items":{"type":"number"},"minItems":2,"maxItems":2},{"type":"null"}]},"se":{"type":"number","minimum":0},"df":{"type":"number","minimum":0}}},"WorstRequest":{"type":"object","required":["request","first_paint_ms","stall_ms","stall_at_ms","stall_after_tokens"],"properties":{"request":{"type":"integer","minimum":0},"id":{"type":"string"},"spis_r":{"type":"number"},"first_paint_ms":{"type":"number"},"stall_ms":{"type":"number"},"stall_at_ms":{"type":"number"},"stall_after_tokens":{"type":"number"}}},"StoredTimeline":{"type":"object","required":["request","text","painted"],"properties":{"request":{"type":"integer","minimum":0},"text":{"type":"string"},"stand_in":{"type":"boolean"},"generated":{"type":"string","pattern":"^[0-9:* ]*$"},"flushed":{"type":"string","pattern":"^[0-9:* ]*$"},"arrived":{"type":"string","pattern":"^[0-9:* ]*$"},"painted":{"type":"string","pattern":"^[0-9:* ]*$"},"id":{"type":"string"},"spis_r":{"type":"number"},"lag_ms":{"type":"number"},"has_words":{"type":"boolean"},"calls":{"type":"array","items":{"type":"object","required":["start_ms","end_ms","title"],"properties":{"start_ms":{"type":"number"},"end_ms":{"type":"number"},"title":{"type":"string"}}}}}},"SubjectInfo":{"type":"object","required":["type"],"properties":{"type":{"enum":["policy","transform","route","component","endpoint","recording","gateway","page","capacity"]},"policy":{"type":"string"},"client_policy":{"type":"string"},"dialect":{"type":"string"},"model":{"type":"string"}}},"Origin":{"type":"object","properties":{"project":{"type":"string"},"file":{"type":"string"},"test":{"type":"string"}}},"Load":{"type":"object","properties":{"concurrency":{"type":"number","exclusiveMinimum":0},"rate":{"type":"number","exclusiveMinimum":0},"arrivals":{"type":"string"},"protocol":{"type":"string"}}},"RequestSample":{"type":"object","required":["metrics"],"properties":{"replies":{"type":"string"},"prompts":{"type":"string"},"metrics":{"type":"object","additionalProperties":{"type":"string"}}}},"Capacity":{"type":"object","required":["concurrency","attainment","max_concurrency","is_capped","is_sure"],"properties":{"concurrency":{"type":"integer","minimum":0},"attainment":{"type":"number"},"max_concurrency":{"type":"integer"},"is_capped":{"type":"boolean"},"is_sure":{"type":"boolean"}}},"ModelCalls":{"type":"object","required":["count","models","reasoning_efforts","shown"],"properties":{"count":{"type":"integer","minimum":0},"models":{"type":"array","items":{"type":"string"}},"reasoning_efforts":{"type":"array","items":{"type":"string"}},"shown":{"type":"array","items":{"type":"boolean"}}}},"SituationCheck":{"type":"object","required":["situation","status"],"properties":{"situation":{"type":"string"},"status":{"enum":["passed","failed","not_run"]},"faults":{"type":"array","items":{"$ref":"#/definitions/FoundFault"}},"why":{"type":"string"}}},"FoundFault":{"type":"object","required":["name","rank","harm","evidence","cure"],"properties":{"name":{"type":"string"},"part":{"type":"string"},"rank":{"type":"integer","minimum":0},"harm":{"type":"string"},"evidence":{"type":"string"},"cure":{"type":"string"},"screenshot":{"type":"string"}}}}};
const schema24 = {"type":"object","required":["concurrency","attainment","max_concurrency","is_capped","is_sure"],"properties":{"concurrency":{"type":"integer","minimum":0},"attainment":{"type":"number"},"max_concurrency":{"type":"integer"},"is_capped":{"type":"boolean"},"is_sure":{"type":"boolean"}}};
const schema12 = {"type":"object","required":["name","kind","labels","requests","failed","metrics"],"properties":{"name":{"type":"string"},"kind":{"enum":["exact","measured"]},"labels":{"type":"object","additionalProperties":{"type":"string"}},"scenario":{"type":"object","additionalProperties":true},"requests":{"type":"integer","minimum":0},"failed":{"type":"integer","minimum":0},"errors":{"type":"array","items":{"type":"string"}},"metrics":{"type":"object","additionalProperties":{"anyOf":[{"$ref":"#/definitions/Summary"},{"type":"null"}]}},"null_reasons":{"type":"object","additionalProperties":{"type":"string"}},"score_factors":{"type":"object","additionalProperties":{"type":"number","exclusiveMinimum":0}},"notes":{"type":"array","items":{"type":"string"}},"untrusted":{"type":"string"},"error_share":{"type":"number","exclusiveMinimum":0,"maximum":1},"diagnosis":{"type":"string"},"worst_requests":{"type":"array","items":{"$ref":"#/definitions/WorstRequest"}},"timelines":{"type":"object","properties":{"typical":{"$ref":"#/definitions/StoredTimeline"},"worst":{"$ref":"#/definitions/StoredTimeline"}}},"subject":{"$ref":"#/definitions/SubjectInfo"},"origin":{"$ref":"#/definitions/Origin"},"conditions":{"type":"object","properties":{"workload":{"type":"string"},"engine":{"type":"string"},"network":{"type":"string"},"screen":{"type":"string"}}},"load":{"$ref":"#/definitions/Load"},"group":{"type":"object","additionalProperties":{"type":"string"}},"window":{"type":"object","required":["start","seconds"],"properties":{"start":{"type":"string"},"seconds":{"type":"number"}}},"cancelled":{"type":"integer","minimum":0},"throughput":{"type":"object","required":["requests_per_second","output_tokens_per_second"],"properties":{"requests_per_second":{"type":"number"},"output_tokens_per_second":{"type":"number"},"goodput_per_second":{"type":"number"}}},"is_winner":{"type":"boolean"},"sample":{"$ref":"#/definitions/RequestSample"},"model_calls":{"$ref":"#/definitions/ModelCalls"},"checks":{"type":"array","items":{"$ref":"#/definitions/SituationCheck"}},"machine":{"type":"string"}}};
const schema13 = {"type":"object","required":["n","mean","sd","p50","p95","p99","min","max","ci95"],"properties":{"n":{"type":"integer","minimum":1},"mean":{"type":"number"},"sd":{"type":"number","minimum":0},"p50":{"type":"number"},"p95":{"type":"number"},"p99":{"type":"number"},"min":{"type":"number"},"max":{"type":"number"},"ci95":{"anyOf":[{"type":"array","items":{"type":"number"},"minItems":2,"maxItems":2},{"type":"null"}]},"se":{"type":"number","minimum":0},"df":{"type":"number","minimum":0}}};
const schema14 = {"type":"object","required":["request","first_paint_ms","stall_ms","stall_at_ms","stall_after_tokens"],"properties":{"request":{"type":"integer","minimum":0},"id":{"type":"string"},"spis_r":{"type":"number"},"first_paint_ms":{"type":"number"},"stall_ms":{"type":"number"},"stall_at_ms":{"type":"number"},"stall_after_tokens":{"type":"number"}}};
const schema15 = {"type":"object","required":["request","text","painted"],"properties":{"request":{"type":"integer","minimum":0},"text":{"type":"string"},"stand_in":{"type":"boolean"},"generated":{"type":"string","pattern":"^[0-9:* ]*$"},"flushed":{"type":"string","pattern":"^[0-9:* ]*$"},"arrived":{"type":"string","pattern":"^[0-9:* ]*$"},"painted":{"type":"string","pattern":"^[0-9:* ]*$"},"id":{"type":"string"},"spis_r":{"type":"number"},"lag_ms":{"type":"number"},"has_words":{"type":"boolean"},"calls":{"type":"array","items":{"type":"object","required":["start_ms","end_ms","title"],"properties":{"start_ms":{"type":"number"},"end_ms":{"type":"number"},"title":{"type":"string"}}}}}};
const schema17 = {"type":"object","required":["type"],"properties":{"type":{"enum":["policy","transform","route","component","endpoint","recording","gateway","page","capacity"]},"policy":{"type":"string"},"client_policy":{"type":"string"},"dialect":{"type":"string"},"model":{"type":"string"}}};
const schema18 = {"type":"object","properties":{"project":{"type":"string"},"file":{"type":"string"},"test":{"type":"string"}}};
const schema19 = {"type":"object","properties":{"concurrency":{"type":"number","exclusiveMinimum":0},"rate":{"type":"number","exclusiveMinimum":0},"arrivals":{"type":"string"},"protocol":{"type":"string"}}};
const schema20 = {"type":"object","required":["metrics"],"properties":{"replies":{"type":"string"},"prompts":{"type":"string"},"metrics":{"type":"object","additionalProperties":{"type":"string"}}}};
const schema21 = {"type":"object","required":["count","models","reasoning_efforts","shown"],"properties":{"count":{"type":"integer","minimum":0},"models":{"type":"array","items":{"type":"string"}},"reasoning_efforts":{"type":"array","items":{"type":"string"}},"shown":{"type":"array","items":{"type":"boolean"}}}};
const pattern0 = new RegExp("^[0-9:* ]*$", "u");
const schema22 = {"type":"object","required":["situation","status"],"properties":{"situation":{"type":"string"},"status":{"enum":["passed","failed","not_run"]},"faults":{"type":"array","items":{"$ref":"#/definitions/FoundFault"}},"why":{"type":"string"}}};
const schema23 = {"type":"object","required":["name","rank","harm","evidence","cure"],"properties":{"name":{"type":"string"},"part":{"type":"string"},"rank":{"type":"integer","minimum":0},"harm":{"type":"string"},"evidence":{"type":"string"},"cure":{"type":"string"},"screenshot":{"type":"string"}}};

function validate12(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.situation === undefined) && (missing0 = "situation")) || ((data.status === undefined) && (missing0 = "status"))){
validate12.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'",schema:schema22.required,parentSchema:schema22,data}];
return false;
}
else {
if(data.situation !== undefined){
let data0 = data.situation;
const _errs1 = errors;
if(typeof data0 !== "string"){
validate12.errors = [{instancePath:instancePath+"/situation",schemaPath:"#/properties/situation/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.properties.situation.type,parentSchema:schema22.properties.situation,data:data0}];
return false;
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.status !== undefined){
let data1 = data.status;
const _errs3 = errors;
if(!(((data1 === "passed") || (data1 === "failed")) || (data1 === "not_run"))){
validate12.errors = [{instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: schema22.properties.status.enum},message:"must be equal to one of the allowed values",schema:schema22.properties.status.enum,parentSchema:schema22.properties.status,data:data1}];
return false;
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.faults !== undefined){
let data2 = data.faults;
const _errs4 = errors;
if(errors === _errs4){
if(Array.isArray(data2)){
var valid1 = true;
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
let data3 = data2[i0];
const _errs6 = errors;
const _errs7 = errors;
if(errors === _errs7){
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
let missing1;
if((((((data3.name === undefined) && (missing1 = "name")) || ((data3.rank === undefined) && (missing1 = "rank"))) || ((data3.harm === undefined) && (missing1 = "harm"))) || ((data3.evidence === undefined) && (missing1 = "evidence"))) || ((data3.cure === undefined) && (missing1 = "cure"))){
validate12.errors = [{instancePath:instancePath+"/faults/" + i0,schemaPath:"#/definitions/FoundFault/required",keyword:"required",params:{missingProperty: missing1},message:"must have required property '"+missing1+"'",schema:schema23.required,parentSchema:schema23,data:data3}];
return false;
}
else {
if(data3.name !== undefined){
let data4 = data3.name;
const _errs9 = errors;
if(typeof data4 !== "string"){
validate12.errors = [{instancePath:instancePath+"/faults/" + i0+"/name",schemaPath:"#/definitions/FoundFault/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.properties.name.type,parentSchema:schema23.properties.name,data:data4}];
return false;
}
var valid3 = _errs9 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data3.part !== undefined){
let data5 = data3.part;
const _errs11 = errors;
if(typeof data5 !== "string"){
validate12.errors = [{instancePath:instancePath+"/faults/" + i0+"/part",schemaPath:"#/definitions/FoundFault/properties/part/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.properties.part.type,parentSchema:schema23.properties.part,data:data5}];
return false;
}
var valid3 = _errs11 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data3.rank !== undefined){
let data6 = data3.rank;
const _errs13 = errors;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
validate12.errors = [{instancePath:instancePath+"/faults/" + i0+"/rank",schemaPath:"#/definitions/FoundFault/properties/rank/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema23.properties.rank.type,parentSchema:schema23.properties.rank,data:data6}];
return false;
}
if(errors === _errs13){
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 < 0 || isNaN(data6)){
validate12.errors = [{instancePath:instancePath+"/faults/" + i0+"/rank",schemaPath:"#/definitions/FoundFault/properties/rank/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema23.properties.rank,data:data6}];
return false;
}
}
}
var valid3 = _errs13 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data3.harm !== undefined){
let data7 = data3.harm;
const _errs15 = errors;
if(typeof data7 !== "string"){
validate12.errors = [{instancePath:instancePath+"/faults/" + i0+"/harm",schemaPath:"#/definitions/FoundFault/properties/harm/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.properties.harm.type,parentSchema:schema23.properties.harm,data:data7}];
return false;
}
var valid3 = _errs15 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data3.evidence !== undefined){
let data8 = data3.evidence;
const _errs17 = errors;
if(typeof data8 !== "string"){
validate12.errors = [{instancePath:instancePath+"/faults/" + i0+"/evidence",schemaPath:"#/definitions/FoundFault/properties/evidence/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.properties.evidence.type,parentSchema:schema23.properties.evidence,data:data8}];
return false;
}
var valid3 = _errs17 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data3.cure !== undefined){
let data9 = data3.cure;
const _errs19 = errors;
if(typeof data9 !== "string"){
validate12.errors = [{instancePath:instancePath+"/faults/" + i0+"/cure",schemaPath:"#/definitions/FoundFault/properties/cure/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.properties.cure.type,parentSchema:schema23.properties.cure,data:data9}];
return false;
}
var valid3 = _errs19 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data3.screenshot !== undefined){
let data10 = data3.screenshot;
const _errs21 = errors;
if(typeof data10 !== "string"){
validate12.errors = [{instancePath:instancePath+"/faults/" + i0+"/screenshot",schemaPath:"#/definitions/FoundFault/properties/screenshot/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema23.properties.screenshot.type,parentSchema:schema23.properties.screenshot,data:data10}];
return false;
}
var valid3 = _errs21 === errors;
}
else {
var valid3 = true;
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
validate12.errors = [{instancePath:instancePath+"/faults/" + i0,schemaPath:"#/definitions/FoundFault/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema23.type,parentSchema:schema23,data:data3}];
return false;
}
}
var valid1 = _errs6 === errors;
if(!valid1){
break;
}
}
}
else {
validate12.errors = [{instancePath:instancePath+"/faults",schemaPath:"#/properties/faults/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.properties.faults.type,parentSchema:schema22.properties.faults,data:data2}];
return false;
}
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.why !== undefined){
let data11 = data.why;
const _errs23 = errors;
if(typeof data11 !== "string"){
validate12.errors = [{instancePath:instancePath+"/why",schemaPath:"#/properties/why/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.properties.why.type,parentSchema:schema22.properties.why,data:data11}];
return false;
}
var valid0 = _errs23 === errors;
}
else {
var valid0 = true;
}
}
}
}
}
}
else {
validate12.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema22.type,parentSchema:schema22,data}];
return false;
}
}
validate12.errors = vErrors;
return errors === 0;
}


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
if(valid17){
if(data42.id !== undefined){
let data50 = data42.id;
const _errs116 = errors;
if(typeof data50 !== "string"){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/id",schemaPath:"#/definitions/StoredTimeline/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema15.properties.id.type,parentSchema:schema15.properties.id,data:data50}];
return false;
}
var valid17 = _errs116 === errors;
}
else {
var valid17 = true;
}
if(valid17){
if(data42.spis_r !== undefined){
let data51 = data42.spis_r;
const _errs118 = errors;
if(!((typeof data51 == "number") && (isFinite(data51)))){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/spis_r",schemaPath:"#/definitions/StoredTimeline/properties/spis_r/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema15.properties.spis_r.type,parentSchema:schema15.properties.spis_r,data:data51}];
return false;
}
var valid17 = _errs118 === errors;
}
else {
var valid17 = true;
}
if(valid17){
if(data42.lag_ms !== undefined){
let data52 = data42.lag_ms;
const _errs120 = errors;
if(!((typeof data52 == "number") && (isFinite(data52)))){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/lag_ms",schemaPath:"#/definitions/StoredTimeline/properties/lag_ms/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema15.properties.lag_ms.type,parentSchema:schema15.properties.lag_ms,data:data52}];
return false;
}
var valid17 = _errs120 === errors;
}
else {
var valid17 = true;
}
if(valid17){
if(data42.has_words !== undefined){
let data53 = data42.has_words;
const _errs122 = errors;
if(typeof data53 !== "boolean"){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/has_words",schemaPath:"#/definitions/StoredTimeline/properties/has_words/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema15.properties.has_words.type,parentSchema:schema15.properties.has_words,data:data53}];
return false;
}
var valid17 = _errs122 === errors;
}
else {
var valid17 = true;
}
if(valid17){
if(data42.calls !== undefined){
let data54 = data42.calls;
const _errs124 = errors;
if(errors === _errs124){
if(Array.isArray(data54)){
var valid18 = true;
const len4 = data54.length;
for(let i4=0; i4<len4; i4++){
let data55 = data54[i4];
const _errs126 = errors;
if(errors === _errs126){
if(data55 && typeof data55 == "object" && !Array.isArray(data55)){
let missing4;
if((((data55.start_ms === undefined) && (missing4 = "start_ms")) || ((data55.end_ms === undefined) && (missing4 = "end_ms"))) || ((data55.title === undefined) && (missing4 = "title"))){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/calls/" + i4,schemaPath:"#/definitions/StoredTimeline/properties/calls/items/required",keyword:"required",params:{missingProperty: missing4},message:"must have required property '"+missing4+"'",schema:schema15.properties.calls.items.required,parentSchema:schema15.properties.calls.items,data:data55}];
return false;
}
else {
if(data55.start_ms !== undefined){
let data56 = data55.start_ms;
const _errs128 = errors;
if(!((typeof data56 == "number") && (isFinite(data56)))){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/calls/" + i4+"/start_ms",schemaPath:"#/definitions/StoredTimeline/properties/calls/items/properties/start_ms/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema15.properties.calls.items.properties.start_ms.type,parentSchema:schema15.properties.calls.items.properties.start_ms,data:data56}];
return false;
}
var valid19 = _errs128 === errors;
}
else {
var valid19 = true;
}
if(valid19){
if(data55.end_ms !== undefined){
let data57 = data55.end_ms;
const _errs130 = errors;
if(!((typeof data57 == "number") && (isFinite(data57)))){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/calls/" + i4+"/end_ms",schemaPath:"#/definitions/StoredTimeline/properties/calls/items/properties/end_ms/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema15.properties.calls.items.properties.end_ms.type,parentSchema:schema15.properties.calls.items.properties.end_ms,data:data57}];
return false;
}
var valid19 = _errs130 === errors;
}
else {
var valid19 = true;
}
if(valid19){
if(data55.title !== undefined){
let data58 = data55.title;
const _errs132 = errors;
if(typeof data58 !== "string"){
validate11.errors = [{instancePath:instancePath+"/timelines/typical/calls/" + i4+"/title",schemaPath:"#/definitions/StoredTimeline/properties/calls/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema15.properties.calls.items.properties.title.type,parentSchema:schema15.properties.calls.items.properties.title,data:data58}];
return false;
}
var valid19 = _errs132 === errors;
}
else {
var valid19 = true;
}
}
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/typical/calls/" + i4,schemaPath:"#/definitions/StoredTimeline/properties/calls/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema15.properties.calls.items.type,parentSchema:schema15.properties.calls.items,data:data55}];
return false;
}
}
var valid18 = _errs126 === errors;
if(!valid18){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/typical/calls",schemaPath:"#/definitions/StoredTimeline/properties/calls/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema15.properties.calls.type,parentSchema:schema15.properties.calls,data:data54}];
return false;
}
}
var valid17 = _errs124 === errors;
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
let data59 = data41.worst;
const _errs134 = errors;
const _errs135 = errors;
if(errors === _errs135){
if(data59 && typeof data59 == "object" && !Array.isArray(data59)){
let missing5;
if((((data59.request === undefined) && (missing5 = "request")) || ((data59.text === undefined) && (missing5 = "text"))) || ((data59.painted === undefined) && (missing5 = "painted"))){
validate11.errors = [{instancePath:instancePath+"/timelines/worst",schemaPath:"#/definitions/StoredTimeline/required",keyword:"required",params:{missingProperty: missing5},message:"must have required property '"+missing5+"'",schema:schema15.required,parentSchema:schema15,data:data59}];
return false;
}
else {
if(data59.request !== undefined){
let data60 = data59.request;
const _errs137 = errors;
if(!(((typeof data60 == "number") && (!(data60 % 1) && !isNaN(data60))) && (isFinite(data60)))){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/request",schemaPath:"#/definitions/StoredTimeline/properties/request/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema15.properties.request.type,parentSchema:schema15.properties.request,data:data60}];
return false;
}
if(errors === _errs137){
if((typeof data60 == "number") && (isFinite(data60))){
if(data60 < 0 || isNaN(data60)){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/request",schemaPath:"#/definitions/StoredTimeline/properties/request/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema15.properties.request,data:data60}];
return false;
}
}
}
var valid21 = _errs137 === errors;
}
else {
var valid21 = true;
}
if(valid21){
if(data59.text !== undefined){
let data61 = data59.text;
const _errs139 = errors;
if(typeof data61 !== "string"){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/text",schemaPath:"#/definitions/StoredTimeline/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema15.properties.text.type,parentSchema:schema15.properties.text,data:data61}];
return false;
}
var valid21 = _errs139 === errors;
}
else {
var valid21 = true;
}
if(valid21){
if(data59.stand_in !== undefined){
let data62 = data59.stand_in;
const _errs141 = errors;
if(typeof data62 !== "boolean"){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/stand_in",schemaPath:"#/definitions/StoredTimeline/properties/stand_in/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema15.properties.stand_in.type,parentSchema:schema15.properties.stand_in,data:data62}];
return false;
}
var valid21 = _errs141 === errors;
}
else {
var valid21 = true;
}
if(valid21){
if(data59.generated !== undefined){
let data63 = data59.generated;
const _errs143 = errors;
if(errors === _errs143){
if(typeof data63 === "string"){
if(!pattern0.test(data63)){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/generated",schemaPath:"#/definitions/StoredTimeline/properties/generated/pattern",keyword:"pattern",params:{pattern: "^[0-9:* ]*$"},message:"must match pattern \""+"^[0-9:* ]*$"+"\"",schema:"^[0-9:* ]*$",parentSchema:schema15.properties.generated,data:data63}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/worst/generated",schemaPath:"#/definitions/StoredTimeline/properties/generated/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema15.properties.generated.type,parentSchema:schema15.properties.generated,data:data63}];
return false;
}
}
var valid21 = _errs143 === errors;
}
else {
var valid21 = true;
}
if(valid21){
if(data59.flushed !== undefined){
let data64 = data59.flushed;
const _errs145 = errors;
if(errors === _errs145){
if(typeof data64 === "string"){
if(!pattern0.test(data64)){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/flushed",schemaPath:"#/definitions/StoredTimeline/properties/flushed/pattern",keyword:"pattern",params:{pattern: "^[0-9:* ]*$"},message:"must match pattern \""+"^[0-9:* ]*$"+"\"",schema:"^[0-9:* ]*$",parentSchema:schema15.properties.flushed,data:data64}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/worst/flushed",schemaPath:"#/definitions/StoredTimeline/properties/flushed/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema15.properties.flushed.type,parentSchema:schema15.properties.flushed,data:data64}];
return false;
}
}
var valid21 = _errs145 === errors;
}
else {
var valid21 = true;
}
if(valid21){
if(data59.arrived !== undefined){
let data65 = data59.arrived;
const _errs147 = errors;
if(errors === _errs147){
if(typeof data65 === "string"){
if(!pattern0.test(data65)){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/arrived",schemaPath:"#/definitions/StoredTimeline/properties/arrived/pattern",keyword:"pattern",params:{pattern: "^[0-9:* ]*$"},message:"must match pattern \""+"^[0-9:* ]*$"+"\"",schema:"^[0-9:* ]*$",parentSchema:schema15.properties.arrived,data:data65}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/worst/arrived",schemaPath:"#/definitions/StoredTimeline/properties/arrived/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema15.properties.arrived.type,parentSchema:schema15.properties.arrived,data:data65}];
return false;
}
}
var valid21 = _errs147 === errors;
}
else {
var valid21 = true;
}
if(valid21){
if(data59.painted !== undefined){
let data66 = data59.painted;
const _errs149 = errors;
if(errors === _errs149){
if(typeof data66 === "string"){
if(!pattern0.test(data66)){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/painted",schemaPath:"#/definitions/StoredTimeline/properties/painted/pattern",keyword:"pattern",params:{pattern: "^[0-9:* ]*$"},message:"must match pattern \""+"^[0-9:* ]*$"+"\"",schema:"^[0-9:* ]*$",parentSchema:schema15.properties.painted,data:data66}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/worst/painted",schemaPath:"#/definitions/StoredTimeline/properties/painted/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema15.properties.painted.type,parentSchema:schema15.properties.painted,data:data66}];
return false;
}
}
var valid21 = _errs149 === errors;
}
else {
var valid21 = true;
}
if(valid21){
if(data59.id !== undefined){
let data67 = data59.id;
const _errs151 = errors;
if(typeof data67 !== "string"){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/id",schemaPath:"#/definitions/StoredTimeline/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema15.properties.id.type,parentSchema:schema15.properties.id,data:data67}];
return false;
}
var valid21 = _errs151 === errors;
}
else {
var valid21 = true;
}
if(valid21){
if(data59.spis_r !== undefined){
let data68 = data59.spis_r;
const _errs153 = errors;
if(!((typeof data68 == "number") && (isFinite(data68)))){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/spis_r",schemaPath:"#/definitions/StoredTimeline/properties/spis_r/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema15.properties.spis_r.type,parentSchema:schema15.properties.spis_r,data:data68}];
return false;
}
var valid21 = _errs153 === errors;
}
else {
var valid21 = true;
}
if(valid21){
if(data59.lag_ms !== undefined){
let data69 = data59.lag_ms;
const _errs155 = errors;
if(!((typeof data69 == "number") && (isFinite(data69)))){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/lag_ms",schemaPath:"#/definitions/StoredTimeline/properties/lag_ms/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema15.properties.lag_ms.type,parentSchema:schema15.properties.lag_ms,data:data69}];
return false;
}
var valid21 = _errs155 === errors;
}
else {
var valid21 = true;
}
if(valid21){
if(data59.has_words !== undefined){
let data70 = data59.has_words;
const _errs157 = errors;
if(typeof data70 !== "boolean"){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/has_words",schemaPath:"#/definitions/StoredTimeline/properties/has_words/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema15.properties.has_words.type,parentSchema:schema15.properties.has_words,data:data70}];
return false;
}
var valid21 = _errs157 === errors;
}
else {
var valid21 = true;
}
if(valid21){
if(data59.calls !== undefined){
let data71 = data59.calls;
const _errs159 = errors;
if(errors === _errs159){
if(Array.isArray(data71)){
var valid22 = true;
const len5 = data71.length;
for(let i5=0; i5<len5; i5++){
let data72 = data71[i5];
const _errs161 = errors;
if(errors === _errs161){
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
let missing6;
if((((data72.start_ms === undefined) && (missing6 = "start_ms")) || ((data72.end_ms === undefined) && (missing6 = "end_ms"))) || ((data72.title === undefined) && (missing6 = "title"))){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/calls/" + i5,schemaPath:"#/definitions/StoredTimeline/properties/calls/items/required",keyword:"required",params:{missingProperty: missing6},message:"must have required property '"+missing6+"'",schema:schema15.properties.calls.items.required,parentSchema:schema15.properties.calls.items,data:data72}];
return false;
}
else {
if(data72.start_ms !== undefined){
let data73 = data72.start_ms;
const _errs163 = errors;
if(!((typeof data73 == "number") && (isFinite(data73)))){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/calls/" + i5+"/start_ms",schemaPath:"#/definitions/StoredTimeline/properties/calls/items/properties/start_ms/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema15.properties.calls.items.properties.start_ms.type,parentSchema:schema15.properties.calls.items.properties.start_ms,data:data73}];
return false;
}
var valid23 = _errs163 === errors;
}
else {
var valid23 = true;
}
if(valid23){
if(data72.end_ms !== undefined){
let data74 = data72.end_ms;
const _errs165 = errors;
if(!((typeof data74 == "number") && (isFinite(data74)))){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/calls/" + i5+"/end_ms",schemaPath:"#/definitions/StoredTimeline/properties/calls/items/properties/end_ms/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema15.properties.calls.items.properties.end_ms.type,parentSchema:schema15.properties.calls.items.properties.end_ms,data:data74}];
return false;
}
var valid23 = _errs165 === errors;
}
else {
var valid23 = true;
}
if(valid23){
if(data72.title !== undefined){
let data75 = data72.title;
const _errs167 = errors;
if(typeof data75 !== "string"){
validate11.errors = [{instancePath:instancePath+"/timelines/worst/calls/" + i5+"/title",schemaPath:"#/definitions/StoredTimeline/properties/calls/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema15.properties.calls.items.properties.title.type,parentSchema:schema15.properties.calls.items.properties.title,data:data75}];
return false;
}
var valid23 = _errs167 === errors;
}
else {
var valid23 = true;
}
}
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/worst/calls/" + i5,schemaPath:"#/definitions/StoredTimeline/properties/calls/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema15.properties.calls.items.type,parentSchema:schema15.properties.calls.items,data:data72}];
return false;
}
}
var valid22 = _errs161 === errors;
if(!valid22){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/timelines/worst/calls",schemaPath:"#/definitions/StoredTimeline/properties/calls/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema15.properties.calls.type,parentSchema:schema15.properties.calls,data:data71}];
return false;
}
}
var valid21 = _errs159 === errors;
}
else {
var valid21 = true;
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
validate11.errors = [{instancePath:instancePath+"/timelines/worst",schemaPath:"#/definitions/StoredTimeline/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema15.type,parentSchema:schema15,data:data59}];
return false;
}
}
var valid15 = _errs134 === errors;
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
if(valid0){
if(data.subject !== undefined){
let data76 = data.subject;
const _errs169 = errors;
const _errs170 = errors;
if(errors === _errs170){
if(data76 && typeof data76 == "object" && !Array.isArray(data76)){
let missing7;
if((data76.type === undefined) && (missing7 = "type")){
validate11.errors = [{instancePath:instancePath+"/subject",schemaPath:"#/definitions/SubjectInfo/required",keyword:"required",params:{missingProperty: missing7},message:"must have required property '"+missing7+"'",schema:schema17.required,parentSchema:schema17,data:data76}];
return false;
}
else {
if(data76.type !== undefined){
let data77 = data76.type;
const _errs172 = errors;
if(!(((((((((data77 === "policy") || (data77 === "transform")) || (data77 === "route")) || (data77 === "component")) || (data77 === "endpoint")) || (data77 === "recording")) || (data77 === "gateway")) || (data77 === "page")) || (data77 === "capacity"))){
validate11.errors = [{instancePath:instancePath+"/subject/type",schemaPath:"#/definitions/SubjectInfo/properties/type/enum",keyword:"enum",params:{allowedValues: schema17.properties.type.enum},message:"must be equal to one of the allowed values",schema:schema17.properties.type.enum,parentSchema:schema17.properties.type,data:data77}];
return false;
}
var valid25 = _errs172 === errors;
}
else {
var valid25 = true;
}
if(valid25){
if(data76.policy !== undefined){
let data78 = data76.policy;
const _errs173 = errors;
if(typeof data78 !== "string"){
validate11.errors = [{instancePath:instancePath+"/subject/policy",schemaPath:"#/definitions/SubjectInfo/properties/policy/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema17.properties.policy.type,parentSchema:schema17.properties.policy,data:data78}];
return false;
}
var valid25 = _errs173 === errors;
}
else {
var valid25 = true;
}
if(valid25){
if(data76.client_policy !== undefined){
let data79 = data76.client_policy;
const _errs175 = errors;
if(typeof data79 !== "string"){
validate11.errors = [{instancePath:instancePath+"/subject/client_policy",schemaPath:"#/definitions/SubjectInfo/properties/client_policy/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema17.properties.client_policy.type,parentSchema:schema17.properties.client_policy,data:data79}];
return false;
}
var valid25 = _errs175 === errors;
}
else {
var valid25 = true;
}
if(valid25){
if(data76.dialect !== undefined){
let data80 = data76.dialect;
const _errs177 = errors;
if(typeof data80 !== "string"){
validate11.errors = [{instancePath:instancePath+"/subject/dialect",schemaPath:"#/definitions/SubjectInfo/properties/dialect/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema17.properties.dialect.type,parentSchema:schema17.properties.dialect,data:data80}];
return false;
}
var valid25 = _errs177 === errors;
}
else {
var valid25 = true;
}
if(valid25){
if(data76.model !== undefined){
let data81 = data76.model;
const _errs179 = errors;
if(typeof data81 !== "string"){
validate11.errors = [{instancePath:instancePath+"/subject/model",schemaPath:"#/definitions/SubjectInfo/properties/model/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema17.properties.model.type,parentSchema:schema17.properties.model,data:data81}];
return false;
}
var valid25 = _errs179 === errors;
}
else {
var valid25 = true;
}
}
}
}
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/subject",schemaPath:"#/definitions/SubjectInfo/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema17.type,parentSchema:schema17,data:data76}];
return false;
}
}
var valid0 = _errs169 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.origin !== undefined){
let data82 = data.origin;
const _errs181 = errors;
const _errs182 = errors;
if(errors === _errs182){
if(data82 && typeof data82 == "object" && !Array.isArray(data82)){
if(data82.project !== undefined){
let data83 = data82.project;
const _errs184 = errors;
if(typeof data83 !== "string"){
validate11.errors = [{instancePath:instancePath+"/origin/project",schemaPath:"#/definitions/Origin/properties/project/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.properties.project.type,parentSchema:schema18.properties.project,data:data83}];
return false;
}
var valid27 = _errs184 === errors;
}
else {
var valid27 = true;
}
if(valid27){
if(data82.file !== undefined){
let data84 = data82.file;
const _errs186 = errors;
if(typeof data84 !== "string"){
validate11.errors = [{instancePath:instancePath+"/origin/file",schemaPath:"#/definitions/Origin/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.properties.file.type,parentSchema:schema18.properties.file,data:data84}];
return false;
}
var valid27 = _errs186 === errors;
}
else {
var valid27 = true;
}
if(valid27){
if(data82.test !== undefined){
let data85 = data82.test;
const _errs188 = errors;
if(typeof data85 !== "string"){
validate11.errors = [{instancePath:instancePath+"/origin/test",schemaPath:"#/definitions/Origin/properties/test/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.properties.test.type,parentSchema:schema18.properties.test,data:data85}];
return false;
}
var valid27 = _errs188 === errors;
}
else {
var valid27 = true;
}
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/origin",schemaPath:"#/definitions/Origin/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema18.type,parentSchema:schema18,data:data82}];
return false;
}
}
var valid0 = _errs181 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.conditions !== undefined){
let data86 = data.conditions;
const _errs190 = errors;
if(errors === _errs190){
if(data86 && typeof data86 == "object" && !Array.isArray(data86)){
if(data86.workload !== undefined){
let data87 = data86.workload;
const _errs192 = errors;
if(typeof data87 !== "string"){
validate11.errors = [{instancePath:instancePath+"/conditions/workload",schemaPath:"#/properties/conditions/properties/workload/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.conditions.properties.workload.type,parentSchema:schema12.properties.conditions.properties.workload,data:data87}];
return false;
}
var valid28 = _errs192 === errors;
}
else {
var valid28 = true;
}
if(valid28){
if(data86.engine !== undefined){
let data88 = data86.engine;
const _errs194 = errors;
if(typeof data88 !== "string"){
validate11.errors = [{instancePath:instancePath+"/conditions/engine",schemaPath:"#/properties/conditions/properties/engine/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.conditions.properties.engine.type,parentSchema:schema12.properties.conditions.properties.engine,data:data88}];
return false;
}
var valid28 = _errs194 === errors;
}
else {
var valid28 = true;
}
if(valid28){
if(data86.network !== undefined){
let data89 = data86.network;
const _errs196 = errors;
if(typeof data89 !== "string"){
validate11.errors = [{instancePath:instancePath+"/conditions/network",schemaPath:"#/properties/conditions/properties/network/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.conditions.properties.network.type,parentSchema:schema12.properties.conditions.properties.network,data:data89}];
return false;
}
var valid28 = _errs196 === errors;
}
else {
var valid28 = true;
}
if(valid28){
if(data86.screen !== undefined){
let data90 = data86.screen;
const _errs198 = errors;
if(typeof data90 !== "string"){
validate11.errors = [{instancePath:instancePath+"/conditions/screen",schemaPath:"#/properties/conditions/properties/screen/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.conditions.properties.screen.type,parentSchema:schema12.properties.conditions.properties.screen,data:data90}];
return false;
}
var valid28 = _errs198 === errors;
}
else {
var valid28 = true;
}
}
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/conditions",schemaPath:"#/properties/conditions/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.conditions.type,parentSchema:schema12.properties.conditions,data:data86}];
return false;
}
}
var valid0 = _errs190 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.load !== undefined){
let data91 = data.load;
const _errs200 = errors;
const _errs201 = errors;
if(errors === _errs201){
if(data91 && typeof data91 == "object" && !Array.isArray(data91)){
if(data91.concurrency !== undefined){
let data92 = data91.concurrency;
const _errs203 = errors;
if(errors === _errs203){
if((typeof data92 == "number") && (isFinite(data92))){
if(data92 <= 0 || isNaN(data92)){
validate11.errors = [{instancePath:instancePath+"/load/concurrency",schemaPath:"#/definitions/Load/properties/concurrency/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema19.properties.concurrency,data:data92}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/load/concurrency",schemaPath:"#/definitions/Load/properties/concurrency/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema19.properties.concurrency.type,parentSchema:schema19.properties.concurrency,data:data92}];
return false;
}
}
var valid30 = _errs203 === errors;
}
else {
var valid30 = true;
}
if(valid30){
if(data91.rate !== undefined){
let data93 = data91.rate;
const _errs205 = errors;
if(errors === _errs205){
if((typeof data93 == "number") && (isFinite(data93))){
if(data93 <= 0 || isNaN(data93)){
validate11.errors = [{instancePath:instancePath+"/load/rate",schemaPath:"#/definitions/Load/properties/rate/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema19.properties.rate,data:data93}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/load/rate",schemaPath:"#/definitions/Load/properties/rate/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema19.properties.rate.type,parentSchema:schema19.properties.rate,data:data93}];
return false;
}
}
var valid30 = _errs205 === errors;
}
else {
var valid30 = true;
}
if(valid30){
if(data91.arrivals !== undefined){
let data94 = data91.arrivals;
const _errs207 = errors;
if(typeof data94 !== "string"){
validate11.errors = [{instancePath:instancePath+"/load/arrivals",schemaPath:"#/definitions/Load/properties/arrivals/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema19.properties.arrivals.type,parentSchema:schema19.properties.arrivals,data:data94}];
return false;
}
var valid30 = _errs207 === errors;
}
else {
var valid30 = true;
}
if(valid30){
if(data91.protocol !== undefined){
let data95 = data91.protocol;
const _errs209 = errors;
if(typeof data95 !== "string"){
validate11.errors = [{instancePath:instancePath+"/load/protocol",schemaPath:"#/definitions/Load/properties/protocol/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema19.properties.protocol.type,parentSchema:schema19.properties.protocol,data:data95}];
return false;
}
var valid30 = _errs209 === errors;
}
else {
var valid30 = true;
}
}
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/load",schemaPath:"#/definitions/Load/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema19.type,parentSchema:schema19,data:data91}];
return false;
}
}
var valid0 = _errs200 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.group !== undefined){
let data96 = data.group;
const _errs211 = errors;
if(errors === _errs211){
if(data96 && typeof data96 == "object" && !Array.isArray(data96)){
for(const key4 in data96){
let data97 = data96[key4];
const _errs214 = errors;
if(typeof data97 !== "string"){
validate11.errors = [{instancePath:instancePath+"/group/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/group/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.group.additionalProperties.type,parentSchema:schema12.properties.group.additionalProperties,data:data97}];
return false;
}
var valid31 = _errs214 === errors;
if(!valid31){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/group",schemaPath:"#/properties/group/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.group.type,parentSchema:schema12.properties.group,data:data96}];
return false;
}
}
var valid0 = _errs211 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.window !== undefined){
let data98 = data.window;
const _errs216 = errors;
if(errors === _errs216){
if(data98 && typeof data98 == "object" && !Array.isArray(data98)){
let missing8;
if(((data98.start === undefined) && (missing8 = "start")) || ((data98.seconds === undefined) && (missing8 = "seconds"))){
validate11.errors = [{instancePath:instancePath+"/window",schemaPath:"#/properties/window/required",keyword:"required",params:{missingProperty: missing8},message:"must have required property '"+missing8+"'",schema:schema12.properties.window.required,parentSchema:schema12.properties.window,data:data98}];
return false;
}
else {
if(data98.start !== undefined){
let data99 = data98.start;
const _errs218 = errors;
if(typeof data99 !== "string"){
validate11.errors = [{instancePath:instancePath+"/window/start",schemaPath:"#/properties/window/properties/start/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.window.properties.start.type,parentSchema:schema12.properties.window.properties.start,data:data99}];
return false;
}
var valid32 = _errs218 === errors;
}
else {
var valid32 = true;
}
if(valid32){
if(data98.seconds !== undefined){
let data100 = data98.seconds;
const _errs220 = errors;
if(!((typeof data100 == "number") && (isFinite(data100)))){
validate11.errors = [{instancePath:instancePath+"/window/seconds",schemaPath:"#/properties/window/properties/seconds/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema12.properties.window.properties.seconds.type,parentSchema:schema12.properties.window.properties.seconds,data:data100}];
return false;
}
var valid32 = _errs220 === errors;
}
else {
var valid32 = true;
}
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.window.type,parentSchema:schema12.properties.window,data:data98}];
return false;
}
}
var valid0 = _errs216 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.cancelled !== undefined){
let data101 = data.cancelled;
const _errs222 = errors;
if(!(((typeof data101 == "number") && (!(data101 % 1) && !isNaN(data101))) && (isFinite(data101)))){
validate11.errors = [{instancePath:instancePath+"/cancelled",schemaPath:"#/properties/cancelled/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema12.properties.cancelled.type,parentSchema:schema12.properties.cancelled,data:data101}];
return false;
}
if(errors === _errs222){
if((typeof data101 == "number") && (isFinite(data101))){
if(data101 < 0 || isNaN(data101)){
validate11.errors = [{instancePath:instancePath+"/cancelled",schemaPath:"#/properties/cancelled/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema12.properties.cancelled,data:data101}];
return false;
}
}
}
var valid0 = _errs222 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.throughput !== undefined){
let data102 = data.throughput;
const _errs224 = errors;
if(errors === _errs224){
if(data102 && typeof data102 == "object" && !Array.isArray(data102)){
let missing9;
if(((data102.requests_per_second === undefined) && (missing9 = "requests_per_second")) || ((data102.output_tokens_per_second === undefined) && (missing9 = "output_tokens_per_second"))){
validate11.errors = [{instancePath:instancePath+"/throughput",schemaPath:"#/properties/throughput/required",keyword:"required",params:{missingProperty: missing9},message:"must have required property '"+missing9+"'",schema:schema12.properties.throughput.required,parentSchema:schema12.properties.throughput,data:data102}];
return false;
}
else {
if(data102.requests_per_second !== undefined){
let data103 = data102.requests_per_second;
const _errs226 = errors;
if(!((typeof data103 == "number") && (isFinite(data103)))){
validate11.errors = [{instancePath:instancePath+"/throughput/requests_per_second",schemaPath:"#/properties/throughput/properties/requests_per_second/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema12.properties.throughput.properties.requests_per_second.type,parentSchema:schema12.properties.throughput.properties.requests_per_second,data:data103}];
return false;
}
var valid33 = _errs226 === errors;
}
else {
var valid33 = true;
}
if(valid33){
if(data102.output_tokens_per_second !== undefined){
let data104 = data102.output_tokens_per_second;
const _errs228 = errors;
if(!((typeof data104 == "number") && (isFinite(data104)))){
validate11.errors = [{instancePath:instancePath+"/throughput/output_tokens_per_second",schemaPath:"#/properties/throughput/properties/output_tokens_per_second/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema12.properties.throughput.properties.output_tokens_per_second.type,parentSchema:schema12.properties.throughput.properties.output_tokens_per_second,data:data104}];
return false;
}
var valid33 = _errs228 === errors;
}
else {
var valid33 = true;
}
if(valid33){
if(data102.goodput_per_second !== undefined){
let data105 = data102.goodput_per_second;
const _errs230 = errors;
if(!((typeof data105 == "number") && (isFinite(data105)))){
validate11.errors = [{instancePath:instancePath+"/throughput/goodput_per_second",schemaPath:"#/properties/throughput/properties/goodput_per_second/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema12.properties.throughput.properties.goodput_per_second.type,parentSchema:schema12.properties.throughput.properties.goodput_per_second,data:data105}];
return false;
}
var valid33 = _errs230 === errors;
}
else {
var valid33 = true;
}
}
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/throughput",schemaPath:"#/properties/throughput/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.throughput.type,parentSchema:schema12.properties.throughput,data:data102}];
return false;
}
}
var valid0 = _errs224 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.is_winner !== undefined){
let data106 = data.is_winner;
const _errs232 = errors;
if(typeof data106 !== "boolean"){
validate11.errors = [{instancePath:instancePath+"/is_winner",schemaPath:"#/properties/is_winner/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties.is_winner.type,parentSchema:schema12.properties.is_winner,data:data106}];
return false;
}
var valid0 = _errs232 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.sample !== undefined){
let data107 = data.sample;
const _errs234 = errors;
const _errs235 = errors;
if(errors === _errs235){
if(data107 && typeof data107 == "object" && !Array.isArray(data107)){
let missing10;
if((data107.metrics === undefined) && (missing10 = "metrics")){
validate11.errors = [{instancePath:instancePath+"/sample",schemaPath:"#/definitions/RequestSample/required",keyword:"required",params:{missingProperty: missing10},message:"must have required property '"+missing10+"'",schema:schema20.required,parentSchema:schema20,data:data107}];
return false;
}
else {
if(data107.replies !== undefined){
let data108 = data107.replies;
const _errs237 = errors;
if(typeof data108 !== "string"){
validate11.errors = [{instancePath:instancePath+"/sample/replies",schemaPath:"#/definitions/RequestSample/properties/replies/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema20.properties.replies.type,parentSchema:schema20.properties.replies,data:data108}];
return false;
}
var valid35 = _errs237 === errors;
}
else {
var valid35 = true;
}
if(valid35){
if(data107.prompts !== undefined){
let data109 = data107.prompts;
const _errs239 = errors;
if(typeof data109 !== "string"){
validate11.errors = [{instancePath:instancePath+"/sample/prompts",schemaPath:"#/definitions/RequestSample/properties/prompts/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema20.properties.prompts.type,parentSchema:schema20.properties.prompts,data:data109}];
return false;
}
var valid35 = _errs239 === errors;
}
else {
var valid35 = true;
}
if(valid35){
if(data107.metrics !== undefined){
let data110 = data107.metrics;
const _errs241 = errors;
if(errors === _errs241){
if(data110 && typeof data110 == "object" && !Array.isArray(data110)){
for(const key5 in data110){
let data111 = data110[key5];
const _errs244 = errors;
if(typeof data111 !== "string"){
validate11.errors = [{instancePath:instancePath+"/sample/metrics/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/definitions/RequestSample/properties/metrics/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema20.properties.metrics.additionalProperties.type,parentSchema:schema20.properties.metrics.additionalProperties,data:data111}];
return false;
}
var valid36 = _errs244 === errors;
if(!valid36){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/sample/metrics",schemaPath:"#/definitions/RequestSample/properties/metrics/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema20.properties.metrics.type,parentSchema:schema20.properties.metrics,data:data110}];
return false;
}
}
var valid35 = _errs241 === errors;
}
else {
var valid35 = true;
}
}
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/sample",schemaPath:"#/definitions/RequestSample/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema20.type,parentSchema:schema20,data:data107}];
return false;
}
}
var valid0 = _errs234 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.model_calls !== undefined){
let data112 = data.model_calls;
const _errs246 = errors;
const _errs247 = errors;
if(errors === _errs247){
if(data112 && typeof data112 == "object" && !Array.isArray(data112)){
let missing11;
if(((((data112.count === undefined) && (missing11 = "count")) || ((data112.models === undefined) && (missing11 = "models"))) || ((data112.reasoning_efforts === undefined) && (missing11 = "reasoning_efforts"))) || ((data112.shown === undefined) && (missing11 = "shown"))){
validate11.errors = [{instancePath:instancePath+"/model_calls",schemaPath:"#/definitions/ModelCalls/required",keyword:"required",params:{missingProperty: missing11},message:"must have required property '"+missing11+"'",schema:schema21.required,parentSchema:schema21,data:data112}];
return false;
}
else {
if(data112.count !== undefined){
let data113 = data112.count;
const _errs249 = errors;
if(!(((typeof data113 == "number") && (!(data113 % 1) && !isNaN(data113))) && (isFinite(data113)))){
validate11.errors = [{instancePath:instancePath+"/model_calls/count",schemaPath:"#/definitions/ModelCalls/properties/count/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema21.properties.count.type,parentSchema:schema21.properties.count,data:data113}];
return false;
}
if(errors === _errs249){
if((typeof data113 == "number") && (isFinite(data113))){
if(data113 < 0 || isNaN(data113)){
validate11.errors = [{instancePath:instancePath+"/model_calls/count",schemaPath:"#/definitions/ModelCalls/properties/count/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema21.properties.count,data:data113}];
return false;
}
}
}
var valid38 = _errs249 === errors;
}
else {
var valid38 = true;
}
if(valid38){
if(data112.models !== undefined){
let data114 = data112.models;
const _errs251 = errors;
if(errors === _errs251){
if(Array.isArray(data114)){
var valid39 = true;
const len6 = data114.length;
for(let i6=0; i6<len6; i6++){
let data115 = data114[i6];
const _errs253 = errors;
if(typeof data115 !== "string"){
validate11.errors = [{instancePath:instancePath+"/model_calls/models/" + i6,schemaPath:"#/definitions/ModelCalls/properties/models/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema21.properties.models.items.type,parentSchema:schema21.properties.models.items,data:data115}];
return false;
}
var valid39 = _errs253 === errors;
if(!valid39){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/model_calls/models",schemaPath:"#/definitions/ModelCalls/properties/models/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema21.properties.models.type,parentSchema:schema21.properties.models,data:data114}];
return false;
}
}
var valid38 = _errs251 === errors;
}
else {
var valid38 = true;
}
if(valid38){
if(data112.reasoning_efforts !== undefined){
let data116 = data112.reasoning_efforts;
const _errs255 = errors;
if(errors === _errs255){
if(Array.isArray(data116)){
var valid40 = true;
const len7 = data116.length;
for(let i7=0; i7<len7; i7++){
let data117 = data116[i7];
const _errs257 = errors;
if(typeof data117 !== "string"){
validate11.errors = [{instancePath:instancePath+"/model_calls/reasoning_efforts/" + i7,schemaPath:"#/definitions/ModelCalls/properties/reasoning_efforts/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema21.properties.reasoning_efforts.items.type,parentSchema:schema21.properties.reasoning_efforts.items,data:data117}];
return false;
}
var valid40 = _errs257 === errors;
if(!valid40){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/model_calls/reasoning_efforts",schemaPath:"#/definitions/ModelCalls/properties/reasoning_efforts/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema21.properties.reasoning_efforts.type,parentSchema:schema21.properties.reasoning_efforts,data:data116}];
return false;
}
}
var valid38 = _errs255 === errors;
}
else {
var valid38 = true;
}
if(valid38){
if(data112.shown !== undefined){
let data118 = data112.shown;
const _errs259 = errors;
if(errors === _errs259){
if(Array.isArray(data118)){
var valid41 = true;
const len8 = data118.length;
for(let i8=0; i8<len8; i8++){
let data119 = data118[i8];
const _errs261 = errors;
if(typeof data119 !== "boolean"){
validate11.errors = [{instancePath:instancePath+"/model_calls/shown/" + i8,schemaPath:"#/definitions/ModelCalls/properties/shown/items/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema21.properties.shown.items.type,parentSchema:schema21.properties.shown.items,data:data119}];
return false;
}
var valid41 = _errs261 === errors;
if(!valid41){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/model_calls/shown",schemaPath:"#/definitions/ModelCalls/properties/shown/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema21.properties.shown.type,parentSchema:schema21.properties.shown,data:data118}];
return false;
}
}
var valid38 = _errs259 === errors;
}
else {
var valid38 = true;
}
}
}
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/model_calls",schemaPath:"#/definitions/ModelCalls/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema21.type,parentSchema:schema21,data:data112}];
return false;
}
}
var valid0 = _errs246 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.checks !== undefined){
let data120 = data.checks;
const _errs263 = errors;
if(errors === _errs263){
if(Array.isArray(data120)){
var valid42 = true;
const len9 = data120.length;
for(let i9=0; i9<len9; i9++){
const _errs265 = errors;
if(!(validate12(data120[i9], {instancePath:instancePath+"/checks/" + i9,parentData:data120,parentDataProperty:i9,rootData}))){
vErrors = vErrors === null ? validate12.errors : vErrors.concat(validate12.errors);
errors = vErrors.length;
}
var valid42 = _errs265 === errors;
if(!valid42){
break;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/checks",schemaPath:"#/properties/checks/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.properties.checks.type,parentSchema:schema12.properties.checks,data:data120}];
return false;
}
}
var valid0 = _errs263 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.machine !== undefined){
let data122 = data.machine;
const _errs266 = errors;
if(typeof data122 !== "string"){
validate11.errors = [{instancePath:instancePath+"/machine",schemaPath:"#/properties/machine/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.machine.type,parentSchema:schema12.properties.machine,data:data122}];
return false;
}
var valid0 = _errs266 === errors;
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
if(valid0){
if(data.capacity !== undefined){
let data4 = data.capacity;
const _errs7 = errors;
const _errs8 = errors;
if(errors === _errs8){
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
let missing1;
if((((((data4.concurrency === undefined) && (missing1 = "concurrency")) || ((data4.attainment === undefined) && (missing1 = "attainment"))) || ((data4.max_concurrency === undefined) && (missing1 = "max_concurrency"))) || ((data4.is_capped === undefined) && (missing1 = "is_capped"))) || ((data4.is_sure === undefined) && (missing1 = "is_sure"))){
validate10.errors = [{instancePath:instancePath+"/capacity",schemaPath:"#/definitions/Capacity/required",keyword:"required",params:{missingProperty: missing1},message:"must have required property '"+missing1+"'",schema:schema24.required,parentSchema:schema24,data:data4}];
return false;
}
else {
if(data4.concurrency !== undefined){
let data5 = data4.concurrency;
const _errs10 = errors;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
validate10.errors = [{instancePath:instancePath+"/capacity/concurrency",schemaPath:"#/definitions/Capacity/properties/concurrency/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema24.properties.concurrency.type,parentSchema:schema24.properties.concurrency,data:data5}];
return false;
}
if(errors === _errs10){
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 < 0 || isNaN(data5)){
validate10.errors = [{instancePath:instancePath+"/capacity/concurrency",schemaPath:"#/definitions/Capacity/properties/concurrency/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema24.properties.concurrency,data:data5}];
return false;
}
}
}
var valid3 = _errs10 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data4.attainment !== undefined){
let data6 = data4.attainment;
const _errs12 = errors;
if(!((typeof data6 == "number") && (isFinite(data6)))){
validate10.errors = [{instancePath:instancePath+"/capacity/attainment",schemaPath:"#/definitions/Capacity/properties/attainment/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema24.properties.attainment.type,parentSchema:schema24.properties.attainment,data:data6}];
return false;
}
var valid3 = _errs12 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data4.max_concurrency !== undefined){
let data7 = data4.max_concurrency;
const _errs14 = errors;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
validate10.errors = [{instancePath:instancePath+"/capacity/max_concurrency",schemaPath:"#/definitions/Capacity/properties/max_concurrency/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema24.properties.max_concurrency.type,parentSchema:schema24.properties.max_concurrency,data:data7}];
return false;
}
var valid3 = _errs14 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data4.is_capped !== undefined){
let data8 = data4.is_capped;
const _errs16 = errors;
if(typeof data8 !== "boolean"){
validate10.errors = [{instancePath:instancePath+"/capacity/is_capped",schemaPath:"#/definitions/Capacity/properties/is_capped/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema24.properties.is_capped.type,parentSchema:schema24.properties.is_capped,data:data8}];
return false;
}
var valid3 = _errs16 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data4.is_sure !== undefined){
let data9 = data4.is_sure;
const _errs18 = errors;
if(typeof data9 !== "boolean"){
validate10.errors = [{instancePath:instancePath+"/capacity/is_sure",schemaPath:"#/definitions/Capacity/properties/is_sure/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema24.properties.is_sure.type,parentSchema:schema24.properties.is_sure,data:data9}];
return false;
}
var valid3 = _errs18 === errors;
}
else {
var valid3 = true;
}
}
}
}
}
}
}
else {
validate10.errors = [{instancePath:instancePath+"/capacity",schemaPath:"#/definitions/Capacity/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema24.type,parentSchema:schema24,data:data4}];
return false;
}
}
var valid0 = _errs7 === errors;
}
else {
var valid0 = true;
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
