// Written by `npm run generate`. Do not edit.
// @ts-nocheck
import type { Validator } from '../record/check-schema.ts'
import type { ScenarioDocument } from './scenario.ts'
"use strict";
export const validate: Validator<ScenarioDocument> = validate10;

const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","$id":"urn:streamfeel:scenario:1","title":"ScenarioDocument","type":"object","additionalProperties":false,"properties":{"$schema":{"type":"string"},"workload":{"anyOf":[{"$ref":"#/definitions/WorkloadName"},{"$ref":"#/definitions/WorkloadOptions"}]},"engine":{"anyOf":[{"$ref":"#/definitions/EngineName"},{"$ref":"#/definitions/EngineOptions"}]},"network":{"anyOf":[{"$ref":"#/definitions/NetworkName"},{"$ref":"#/definitions/NetworkOptions"}]},"screen":{"anyOf":[{"$ref":"#/definitions/ScreenName"},{"$ref":"#/definitions/ScreenOptions"}]},"trace":{"type":"string"},"clientPolicy":{"type":"string"},"requests":{"type":"integer","minimum":1,"maximum":1000000},"seed":{"type":"integer"},"envelopeBytes":{"type":"number","minimum":0,"maximum":1000000},"writeMs":{"type":"number","minimum":0,"maximum":60000},"minInteractiveTokens":{"type":"integer","minimum":1},"readerTokensPerSecond":{"type":"number","exclusiveMinimum":0},"stuckRequests":{"type":"integer","minimum":1},"stuckAfterMs":{"type":"number","minimum":0,"maximum":600000},"includeText":{"type":"boolean"},"fluidityFirstMs":{"type":"number","exclusiveMinimum":0},"fluidityGapMs":{"type":"number","exclusiveMinimum":0}},"definitions":{"WorkloadName":{"type":"string","enum":["natural_text","code_heavy","subword_heavy","mixed","english","markdown","code","german","chinese"]},"WorkloadOptions":{"type":"object","additionalProperties":false,"properties":{"preset":{"$ref":"#/definitions/WorkloadName"},"tokens":{"type":"integer","minimum":1,"maximum":1000000},"tokenBytes":{"type":"number","exclusiveMinimum":0,"maximum":1000000},"wordBoundaryProbability":{"type":"number","minimum":0,"maximum":1},"punctuationProbability":{"type":"number","minimum":0,"maximum":1},"switchProbability":{"type":"number","minimum":0,"maximum":1},"replies":{"type":"array","minItems":1,"items":{"type":"array","minItems":1,"items":{"type":"string","pattern":"[\\s\\S]"}}}}},"EngineName":{"type":"string","enum":["batch_1","batch_8","batch_32","fast","bursty","variable","stalling","shared","qwen27b_c1","qwen27b_c10"]},"EngineOptions":{"type":"object","additionalProperties":false,"properties":{"preset":{"$ref":"#/definitions/EngineName"},"batchSize":{"type":"integer","minimum":1,"maximum":100000},"tokenMs":{"type":"number","minimum":0,"maximum":60000},"perBatchMs":{"type":"number","minimum":0,"maximum":60000},"firstTokenMs":{"type":"number","minimum":0,"maximum":3600000},"perPromptTokenMs":{"type":"number","minimum":0,"maximum":1000},"minPromptTokens":{"type":"integer","minimum":0,"maximum":10000000},"maxPromptTokens":{"type":"integer","minimum":0,"maximum":10000000},"maxBurstTokens":{"type":"integer","minimum":1,"maximum":100000},"decodeSigma":{"type":"number","minimum":0,"maximum":3},"stallProbability":{"type":"number","minimum":0,"maximum":1},"stallMs":{"type":"number","minimum":0,"maximum":600000},"stallSigma":{"type":"number","minimum":0,"maximum":3},"arrivalsPerSecond":{"type":"number","minimum":0,"maximum":1000},"otherUsers":{"type":"integer","minimum":0,"maximum":1000},"prefillChunkTokens":{"type":"integer","minimum":16,"maximum":10000000},"maxBatchRequests":{"type":"integer","minimum":1,"maximum":100000}}},"NetworkName":{"type":"string","enum":["lan","broadband","mobile","heavy_tail","lossy","congested","nginx_4k","nginx_16k"]},"NetworkOptions":{"type":"object","additionalProperties":false,"properties":{"preset":{"$ref":"#/definitions/NetworkName"},"baseMs":{"type":"number","minimum":0,"maximum":600000},"jitterMs":{"type":"number","minimum":0,"maximum":600000},"perKbMs":{"type":"number","minimum":0,"maximum":600000},"tailMs":{"type":"number","minimum":0,"maximum":600000},"lossProbability":{"type":"number","minimum":0,"maximum":1},"retransmitMs":{"type":"number","minimum":0,"maximum":600000},"bandwidthKbps":{"type":"number","minimum":0,"maximum":100000000},"sendBufferBytes":{"type":"number","minimum":0,"maximum":1000000000},"proxyBufferBytes":{"type":"number","minimum":0,"maximum":1000000000}}},"ScreenName":{"type":"string","enum":["hz_60","hz_30","hz_120","janky","slow_render"]},"ScreenOptions":{"type":"object","additionalProperties":false,"properties":{"preset":{"$ref":"#/definitions/ScreenName"},"fps":{"type":"number","minimum":1,"maximum":10000},"dropProbability":{"type":"number","minimum":0,"maximum":0.99},"renderMsPerKb":{"type":"number","minimum":0,"maximum":60000}}}}};
const schema12 = {"type":"string","enum":["natural_text","code_heavy","subword_heavy","mixed","english","markdown","code","german","chinese"]};
const schema15 = {"type":"string","enum":["batch_1","batch_8","batch_32","fast","bursty","variable","stalling","shared","qwen27b_c1","qwen27b_c10"]};
const schema18 = {"type":"string","enum":["lan","broadband","mobile","heavy_tail","lossy","congested","nginx_4k","nginx_16k"]};
const schema21 = {"type":"string","enum":["hz_60","hz_30","hz_120","janky","slow_render"]};
const func2 = Object.prototype.hasOwnProperty;
const schema13 = {"type":"object","additionalProperties":false,"properties":{"preset":{"$ref":"#/definitions/WorkloadName"},"tokens":{"type":"integer","minimum":1,"maximum":1000000},"tokenBytes":{"type":"number","exclusiveMinimum":0,"maximum":1000000},"wordBoundaryProbability":{"type":"number","minimum":0,"maximum":1},"punctuationProbability":{"type":"number","minimum":0,"maximum":1},"switchProbability":{"type":"number","minimum":0,"maximum":1},"replies":{"type":"array","minItems":1,"items":{"type":"array","minItems":1,"items":{"type":"string","pattern":"[\\s\\S]"}}}}};
const pattern0 = new RegExp("[\\s\\S]", "u");

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
for(const key0 in data){
if(!(((((((key0 === "preset") || (key0 === "tokens")) || (key0 === "tokenBytes")) || (key0 === "wordBoundaryProbability")) || (key0 === "punctuationProbability")) || (key0 === "switchProbability")) || (key0 === "replies"))){
validate11.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema13,data}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.preset !== undefined){
let data0 = data.preset;
const _errs2 = errors;
if(typeof data0 !== "string"){
validate11.errors = [{instancePath:instancePath+"/preset",schemaPath:"#/definitions/WorkloadName/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.type,parentSchema:schema12,data:data0}];
return false;
}
if(!(((((((((data0 === "natural_text") || (data0 === "code_heavy")) || (data0 === "subword_heavy")) || (data0 === "mixed")) || (data0 === "english")) || (data0 === "markdown")) || (data0 === "code")) || (data0 === "german")) || (data0 === "chinese"))){
validate11.errors = [{instancePath:instancePath+"/preset",schemaPath:"#/definitions/WorkloadName/enum",keyword:"enum",params:{allowedValues: schema12.enum},message:"must be equal to one of the allowed values",schema:schema12.enum,parentSchema:schema12,data:data0}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.tokens !== undefined){
let data1 = data.tokens;
const _errs5 = errors;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
validate11.errors = [{instancePath:instancePath+"/tokens",schemaPath:"#/properties/tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema13.properties.tokens.type,parentSchema:schema13.properties.tokens,data:data1}];
return false;
}
if(errors === _errs5){
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 1000000 || isNaN(data1)){
validate11.errors = [{instancePath:instancePath+"/tokens",schemaPath:"#/properties/tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1000000},message:"must be <= 1000000",schema:1000000,parentSchema:schema13.properties.tokens,data:data1}];
return false;
}
else {
if(data1 < 1 || isNaN(data1)){
validate11.errors = [{instancePath:instancePath+"/tokens",schemaPath:"#/properties/tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema13.properties.tokens,data:data1}];
return false;
}
}
}
}
var valid0 = _errs5 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.tokenBytes !== undefined){
let data2 = data.tokenBytes;
const _errs7 = errors;
if(errors === _errs7){
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 1000000 || isNaN(data2)){
validate11.errors = [{instancePath:instancePath+"/tokenBytes",schemaPath:"#/properties/tokenBytes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1000000},message:"must be <= 1000000",schema:1000000,parentSchema:schema13.properties.tokenBytes,data:data2}];
return false;
}
else {
if(data2 <= 0 || isNaN(data2)){
validate11.errors = [{instancePath:instancePath+"/tokenBytes",schemaPath:"#/properties/tokenBytes/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema13.properties.tokenBytes,data:data2}];
return false;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/tokenBytes",schemaPath:"#/properties/tokenBytes/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema13.properties.tokenBytes.type,parentSchema:schema13.properties.tokenBytes,data:data2}];
return false;
}
}
var valid0 = _errs7 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.wordBoundaryProbability !== undefined){
let data3 = data.wordBoundaryProbability;
const _errs9 = errors;
if(errors === _errs9){
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 1 || isNaN(data3)){
validate11.errors = [{instancePath:instancePath+"/wordBoundaryProbability",schemaPath:"#/properties/wordBoundaryProbability/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema13.properties.wordBoundaryProbability,data:data3}];
return false;
}
else {
if(data3 < 0 || isNaN(data3)){
validate11.errors = [{instancePath:instancePath+"/wordBoundaryProbability",schemaPath:"#/properties/wordBoundaryProbability/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema13.properties.wordBoundaryProbability,data:data3}];
return false;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/wordBoundaryProbability",schemaPath:"#/properties/wordBoundaryProbability/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema13.properties.wordBoundaryProbability.type,parentSchema:schema13.properties.wordBoundaryProbability,data:data3}];
return false;
}
}
var valid0 = _errs9 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.punctuationProbability !== undefined){
let data4 = data.punctuationProbability;
const _errs11 = errors;
if(errors === _errs11){
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 1 || isNaN(data4)){
validate11.errors = [{instancePath:instancePath+"/punctuationProbability",schemaPath:"#/properties/punctuationProbability/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema13.properties.punctuationProbability,data:data4}];
return false;
}
else {
if(data4 < 0 || isNaN(data4)){
validate11.errors = [{instancePath:instancePath+"/punctuationProbability",schemaPath:"#/properties/punctuationProbability/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema13.properties.punctuationProbability,data:data4}];
return false;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/punctuationProbability",schemaPath:"#/properties/punctuationProbability/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema13.properties.punctuationProbability.type,parentSchema:schema13.properties.punctuationProbability,data:data4}];
return false;
}
}
var valid0 = _errs11 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.switchProbability !== undefined){
let data5 = data.switchProbability;
const _errs13 = errors;
if(errors === _errs13){
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 1 || isNaN(data5)){
validate11.errors = [{instancePath:instancePath+"/switchProbability",schemaPath:"#/properties/switchProbability/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema13.properties.switchProbability,data:data5}];
return false;
}
else {
if(data5 < 0 || isNaN(data5)){
validate11.errors = [{instancePath:instancePath+"/switchProbability",schemaPath:"#/properties/switchProbability/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema13.properties.switchProbability,data:data5}];
return false;
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/switchProbability",schemaPath:"#/properties/switchProbability/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema13.properties.switchProbability.type,parentSchema:schema13.properties.switchProbability,data:data5}];
return false;
}
}
var valid0 = _errs13 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.replies !== undefined){
let data6 = data.replies;
const _errs15 = errors;
if(errors === _errs15){
if(Array.isArray(data6)){
if(data6.length < 1){
validate11.errors = [{instancePath:instancePath+"/replies",schemaPath:"#/properties/replies/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema13.properties.replies,data:data6}];
return false;
}
else {
var valid2 = true;
const len0 = data6.length;
for(let i0=0; i0<len0; i0++){
let data7 = data6[i0];
const _errs17 = errors;
if(errors === _errs17){
if(Array.isArray(data7)){
if(data7.length < 1){
validate11.errors = [{instancePath:instancePath+"/replies/" + i0,schemaPath:"#/properties/replies/items/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema13.properties.replies.items,data:data7}];
return false;
}
else {
var valid3 = true;
const len1 = data7.length;
for(let i1=0; i1<len1; i1++){
let data8 = data7[i1];
const _errs19 = errors;
if(errors === _errs19){
if(typeof data8 === "string"){
if(!pattern0.test(data8)){
validate11.errors = [{instancePath:instancePath+"/replies/" + i0+"/" + i1,schemaPath:"#/properties/replies/items/items/pattern",keyword:"pattern",params:{pattern: "[\\s\\S]"},message:"must match pattern \""+"[\\s\\S]"+"\"",schema:"[\\s\\S]",parentSchema:schema13.properties.replies.items.items,data:data8}];
return false;
}
}
else {
validate11.errors = [{instancePath:instancePath+"/replies/" + i0+"/" + i1,schemaPath:"#/properties/replies/items/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema13.properties.replies.items.items.type,parentSchema:schema13.properties.replies.items.items,data:data8}];
return false;
}
}
var valid3 = _errs19 === errors;
if(!valid3){
break;
}
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/replies/" + i0,schemaPath:"#/properties/replies/items/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema13.properties.replies.items.type,parentSchema:schema13.properties.replies.items,data:data7}];
return false;
}
}
var valid2 = _errs17 === errors;
if(!valid2){
break;
}
}
}
}
else {
validate11.errors = [{instancePath:instancePath+"/replies",schemaPath:"#/properties/replies/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema13.properties.replies.type,parentSchema:schema13.properties.replies,data:data6}];
return false;
}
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
else {
validate11.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema13.type,parentSchema:schema13,data}];
return false;
}
}
validate11.errors = vErrors;
return errors === 0;
}

const schema16 = {"type":"object","additionalProperties":false,"properties":{"preset":{"$ref":"#/definitions/EngineName"},"batchSize":{"type":"integer","minimum":1,"maximum":100000},"tokenMs":{"type":"number","minimum":0,"maximum":60000},"perBatchMs":{"type":"number","minimum":0,"maximum":60000},"firstTokenMs":{"type":"number","minimum":0,"maximum":3600000},"perPromptTokenMs":{"type":"number","minimum":0,"maximum":1000},"minPromptTokens":{"type":"integer","minimum":0,"maximum":10000000},"maxPromptTokens":{"type":"integer","minimum":0,"maximum":10000000},"maxBurstTokens":{"type":"integer","minimum":1,"maximum":100000},"decodeSigma":{"type":"number","minimum":0,"maximum":3},"stallProbability":{"type":"number","minimum":0,"maximum":1},"stallMs":{"type":"number","minimum":0,"maximum":600000},"stallSigma":{"type":"number","minimum":0,"maximum":3},"arrivalsPerSecond":{"type":"number","minimum":0,"maximum":1000},"otherUsers":{"type":"integer","minimum":0,"maximum":1000},"prefillChunkTokens":{"type":"integer","minimum":16,"maximum":10000000},"maxBatchRequests":{"type":"integer","minimum":1,"maximum":100000}}};

function validate13(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
for(const key0 in data){
if(!(func2.call(schema16.properties, key0))){
validate13.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema16,data}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.preset !== undefined){
let data0 = data.preset;
const _errs2 = errors;
if(typeof data0 !== "string"){
validate13.errors = [{instancePath:instancePath+"/preset",schemaPath:"#/definitions/EngineName/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema15.type,parentSchema:schema15,data:data0}];
return false;
}
if(!((((((((((data0 === "batch_1") || (data0 === "batch_8")) || (data0 === "batch_32")) || (data0 === "fast")) || (data0 === "bursty")) || (data0 === "variable")) || (data0 === "stalling")) || (data0 === "shared")) || (data0 === "qwen27b_c1")) || (data0 === "qwen27b_c10"))){
validate13.errors = [{instancePath:instancePath+"/preset",schemaPath:"#/definitions/EngineName/enum",keyword:"enum",params:{allowedValues: schema15.enum},message:"must be equal to one of the allowed values",schema:schema15.enum,parentSchema:schema15,data:data0}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.batchSize !== undefined){
let data1 = data.batchSize;
const _errs5 = errors;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
validate13.errors = [{instancePath:instancePath+"/batchSize",schemaPath:"#/properties/batchSize/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema16.properties.batchSize.type,parentSchema:schema16.properties.batchSize,data:data1}];
return false;
}
if(errors === _errs5){
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 100000 || isNaN(data1)){
validate13.errors = [{instancePath:instancePath+"/batchSize",schemaPath:"#/properties/batchSize/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100000},message:"must be <= 100000",schema:100000,parentSchema:schema16.properties.batchSize,data:data1}];
return false;
}
else {
if(data1 < 1 || isNaN(data1)){
validate13.errors = [{instancePath:instancePath+"/batchSize",schemaPath:"#/properties/batchSize/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema16.properties.batchSize,data:data1}];
return false;
}
}
}
}
var valid0 = _errs5 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.tokenMs !== undefined){
let data2 = data.tokenMs;
const _errs7 = errors;
if(errors === _errs7){
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 60000 || isNaN(data2)){
validate13.errors = [{instancePath:instancePath+"/tokenMs",schemaPath:"#/properties/tokenMs/maximum",keyword:"maximum",params:{comparison: "<=", limit: 60000},message:"must be <= 60000",schema:60000,parentSchema:schema16.properties.tokenMs,data:data2}];
return false;
}
else {
if(data2 < 0 || isNaN(data2)){
validate13.errors = [{instancePath:instancePath+"/tokenMs",schemaPath:"#/properties/tokenMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema16.properties.tokenMs,data:data2}];
return false;
}
}
}
else {
validate13.errors = [{instancePath:instancePath+"/tokenMs",schemaPath:"#/properties/tokenMs/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema16.properties.tokenMs.type,parentSchema:schema16.properties.tokenMs,data:data2}];
return false;
}
}
var valid0 = _errs7 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.perBatchMs !== undefined){
let data3 = data.perBatchMs;
const _errs9 = errors;
if(errors === _errs9){
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 60000 || isNaN(data3)){
validate13.errors = [{instancePath:instancePath+"/perBatchMs",schemaPath:"#/properties/perBatchMs/maximum",keyword:"maximum",params:{comparison: "<=", limit: 60000},message:"must be <= 60000",schema:60000,parentSchema:schema16.properties.perBatchMs,data:data3}];
return false;
}
else {
if(data3 < 0 || isNaN(data3)){
validate13.errors = [{instancePath:instancePath+"/perBatchMs",schemaPath:"#/properties/perBatchMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema16.properties.perBatchMs,data:data3}];
return false;
}
}
}
else {
validate13.errors = [{instancePath:instancePath+"/perBatchMs",schemaPath:"#/properties/perBatchMs/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema16.properties.perBatchMs.type,parentSchema:schema16.properties.perBatchMs,data:data3}];
return false;
}
}
var valid0 = _errs9 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.firstTokenMs !== undefined){
let data4 = data.firstTokenMs;
const _errs11 = errors;
if(errors === _errs11){
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 3600000 || isNaN(data4)){
validate13.errors = [{instancePath:instancePath+"/firstTokenMs",schemaPath:"#/properties/firstTokenMs/maximum",keyword:"maximum",params:{comparison: "<=", limit: 3600000},message:"must be <= 3600000",schema:3600000,parentSchema:schema16.properties.firstTokenMs,data:data4}];
return false;
}
else {
if(data4 < 0 || isNaN(data4)){
validate13.errors = [{instancePath:instancePath+"/firstTokenMs",schemaPath:"#/properties/firstTokenMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema16.properties.firstTokenMs,data:data4}];
return false;
}
}
}
else {
validate13.errors = [{instancePath:instancePath+"/firstTokenMs",schemaPath:"#/properties/firstTokenMs/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema16.properties.firstTokenMs.type,parentSchema:schema16.properties.firstTokenMs,data:data4}];
return false;
}
}
var valid0 = _errs11 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.perPromptTokenMs !== undefined){
let data5 = data.perPromptTokenMs;
const _errs13 = errors;
if(errors === _errs13){
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 1000 || isNaN(data5)){
validate13.errors = [{instancePath:instancePath+"/perPromptTokenMs",schemaPath:"#/properties/perPromptTokenMs/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1000},message:"must be <= 1000",schema:1000,parentSchema:schema16.properties.perPromptTokenMs,data:data5}];
return false;
}
else {
if(data5 < 0 || isNaN(data5)){
validate13.errors = [{instancePath:instancePath+"/perPromptTokenMs",schemaPath:"#/properties/perPromptTokenMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema16.properties.perPromptTokenMs,data:data5}];
return false;
}
}
}
else {
validate13.errors = [{instancePath:instancePath+"/perPromptTokenMs",schemaPath:"#/properties/perPromptTokenMs/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema16.properties.perPromptTokenMs.type,parentSchema:schema16.properties.perPromptTokenMs,data:data5}];
return false;
}
}
var valid0 = _errs13 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.minPromptTokens !== undefined){
let data6 = data.minPromptTokens;
const _errs15 = errors;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
validate13.errors = [{instancePath:instancePath+"/minPromptTokens",schemaPath:"#/properties/minPromptTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema16.properties.minPromptTokens.type,parentSchema:schema16.properties.minPromptTokens,data:data6}];
return false;
}
if(errors === _errs15){
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 10000000 || isNaN(data6)){
validate13.errors = [{instancePath:instancePath+"/minPromptTokens",schemaPath:"#/properties/minPromptTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 10000000},message:"must be <= 10000000",schema:10000000,parentSchema:schema16.properties.minPromptTokens,data:data6}];
return false;
}
else {
if(data6 < 0 || isNaN(data6)){
validate13.errors = [{instancePath:instancePath+"/minPromptTokens",schemaPath:"#/properties/minPromptTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema16.properties.minPromptTokens,data:data6}];
return false;
}
}
}
}
var valid0 = _errs15 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.maxPromptTokens !== undefined){
let data7 = data.maxPromptTokens;
const _errs17 = errors;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
validate13.errors = [{instancePath:instancePath+"/maxPromptTokens",schemaPath:"#/properties/maxPromptTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema16.properties.maxPromptTokens.type,parentSchema:schema16.properties.maxPromptTokens,data:data7}];
return false;
}
if(errors === _errs17){
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 10000000 || isNaN(data7)){
validate13.errors = [{instancePath:instancePath+"/maxPromptTokens",schemaPath:"#/properties/maxPromptTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 10000000},message:"must be <= 10000000",schema:10000000,parentSchema:schema16.properties.maxPromptTokens,data:data7}];
return false;
}
else {
if(data7 < 0 || isNaN(data7)){
validate13.errors = [{instancePath:instancePath+"/maxPromptTokens",schemaPath:"#/properties/maxPromptTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema16.properties.maxPromptTokens,data:data7}];
return false;
}
}
}
}
var valid0 = _errs17 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.maxBurstTokens !== undefined){
let data8 = data.maxBurstTokens;
const _errs19 = errors;
if(!(((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8))) && (isFinite(data8)))){
validate13.errors = [{instancePath:instancePath+"/maxBurstTokens",schemaPath:"#/properties/maxBurstTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema16.properties.maxBurstTokens.type,parentSchema:schema16.properties.maxBurstTokens,data:data8}];
return false;
}
if(errors === _errs19){
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 100000 || isNaN(data8)){
validate13.errors = [{instancePath:instancePath+"/maxBurstTokens",schemaPath:"#/properties/maxBurstTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100000},message:"must be <= 100000",schema:100000,parentSchema:schema16.properties.maxBurstTokens,data:data8}];
return false;
}
else {
if(data8 < 1 || isNaN(data8)){
validate13.errors = [{instancePath:instancePath+"/maxBurstTokens",schemaPath:"#/properties/maxBurstTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema16.properties.maxBurstTokens,data:data8}];
return false;
}
}
}
}
var valid0 = _errs19 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.decodeSigma !== undefined){
let data9 = data.decodeSigma;
const _errs21 = errors;
if(errors === _errs21){
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 > 3 || isNaN(data9)){
validate13.errors = [{instancePath:instancePath+"/decodeSigma",schemaPath:"#/properties/decodeSigma/maximum",keyword:"maximum",params:{comparison: "<=", limit: 3},message:"must be <= 3",schema:3,parentSchema:schema16.properties.decodeSigma,data:data9}];
return false;
}
else {
if(data9 < 0 || isNaN(data9)){
validate13.errors = [{instancePath:instancePath+"/decodeSigma",schemaPath:"#/properties/decodeSigma/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema16.properties.decodeSigma,data:data9}];
return false;
}
}
}
else {
validate13.errors = [{instancePath:instancePath+"/decodeSigma",schemaPath:"#/properties/decodeSigma/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema16.properties.decodeSigma.type,parentSchema:schema16.properties.decodeSigma,data:data9}];
return false;
}
}
var valid0 = _errs21 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.stallProbability !== undefined){
let data10 = data.stallProbability;
const _errs23 = errors;
if(errors === _errs23){
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 1 || isNaN(data10)){
validate13.errors = [{instancePath:instancePath+"/stallProbability",schemaPath:"#/properties/stallProbability/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema16.properties.stallProbability,data:data10}];
return false;
}
else {
if(data10 < 0 || isNaN(data10)){
validate13.errors = [{instancePath:instancePath+"/stallProbability",schemaPath:"#/properties/stallProbability/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema16.properties.stallProbability,data:data10}];
return false;
}
}
}
else {
validate13.errors = [{instancePath:instancePath+"/stallProbability",schemaPath:"#/properties/stallProbability/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema16.properties.stallProbability.type,parentSchema:schema16.properties.stallProbability,data:data10}];
return false;
}
}
var valid0 = _errs23 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.stallMs !== undefined){
let data11 = data.stallMs;
const _errs25 = errors;
if(errors === _errs25){
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 600000 || isNaN(data11)){
validate13.errors = [{instancePath:instancePath+"/stallMs",schemaPath:"#/properties/stallMs/maximum",keyword:"maximum",params:{comparison: "<=", limit: 600000},message:"must be <= 600000",schema:600000,parentSchema:schema16.properties.stallMs,data:data11}];
return false;
}
else {
if(data11 < 0 || isNaN(data11)){
validate13.errors = [{instancePath:instancePath+"/stallMs",schemaPath:"#/properties/stallMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema16.properties.stallMs,data:data11}];
return false;
}
}
}
else {
validate13.errors = [{instancePath:instancePath+"/stallMs",schemaPath:"#/properties/stallMs/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema16.properties.stallMs.type,parentSchema:schema16.properties.stallMs,data:data11}];
return false;
}
}
var valid0 = _errs25 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.stallSigma !== undefined){
let data12 = data.stallSigma;
const _errs27 = errors;
if(errors === _errs27){
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 3 || isNaN(data12)){
validate13.errors = [{instancePath:instancePath+"/stallSigma",schemaPath:"#/properties/stallSigma/maximum",keyword:"maximum",params:{comparison: "<=", limit: 3},message:"must be <= 3",schema:3,parentSchema:schema16.properties.stallSigma,data:data12}];
return false;
}
else {
if(data12 < 0 || isNaN(data12)){
validate13.errors = [{instancePath:instancePath+"/stallSigma",schemaPath:"#/properties/stallSigma/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema16.properties.stallSigma,data:data12}];
return false;
}
}
}
else {
validate13.errors = [{instancePath:instancePath+"/stallSigma",schemaPath:"#/properties/stallSigma/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema16.properties.stallSigma.type,parentSchema:schema16.properties.stallSigma,data:data12}];
return false;
}
}
var valid0 = _errs27 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.arrivalsPerSecond !== undefined){
let data13 = data.arrivalsPerSecond;
const _errs29 = errors;
if(errors === _errs29){
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 1000 || isNaN(data13)){
validate13.errors = [{instancePath:instancePath+"/arrivalsPerSecond",schemaPath:"#/properties/arrivalsPerSecond/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1000},message:"must be <= 1000",schema:1000,parentSchema:schema16.properties.arrivalsPerSecond,data:data13}];
return false;
}
else {
if(data13 < 0 || isNaN(data13)){
validate13.errors = [{instancePath:instancePath+"/arrivalsPerSecond",schemaPath:"#/properties/arrivalsPerSecond/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema16.properties.arrivalsPerSecond,data:data13}];
return false;
}
}
}
else {
validate13.errors = [{instancePath:instancePath+"/arrivalsPerSecond",schemaPath:"#/properties/arrivalsPerSecond/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema16.properties.arrivalsPerSecond.type,parentSchema:schema16.properties.arrivalsPerSecond,data:data13}];
return false;
}
}
var valid0 = _errs29 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.otherUsers !== undefined){
let data14 = data.otherUsers;
const _errs31 = errors;
if(!(((typeof data14 == "number") && (!(data14 % 1) && !isNaN(data14))) && (isFinite(data14)))){
validate13.errors = [{instancePath:instancePath+"/otherUsers",schemaPath:"#/properties/otherUsers/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema16.properties.otherUsers.type,parentSchema:schema16.properties.otherUsers,data:data14}];
return false;
}
if(errors === _errs31){
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 > 1000 || isNaN(data14)){
validate13.errors = [{instancePath:instancePath+"/otherUsers",schemaPath:"#/properties/otherUsers/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1000},message:"must be <= 1000",schema:1000,parentSchema:schema16.properties.otherUsers,data:data14}];
return false;
}
else {
if(data14 < 0 || isNaN(data14)){
validate13.errors = [{instancePath:instancePath+"/otherUsers",schemaPath:"#/properties/otherUsers/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema16.properties.otherUsers,data:data14}];
return false;
}
}
}
}
var valid0 = _errs31 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.prefillChunkTokens !== undefined){
let data15 = data.prefillChunkTokens;
const _errs33 = errors;
if(!(((typeof data15 == "number") && (!(data15 % 1) && !isNaN(data15))) && (isFinite(data15)))){
validate13.errors = [{instancePath:instancePath+"/prefillChunkTokens",schemaPath:"#/properties/prefillChunkTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema16.properties.prefillChunkTokens.type,parentSchema:schema16.properties.prefillChunkTokens,data:data15}];
return false;
}
if(errors === _errs33){
if((typeof data15 == "number") && (isFinite(data15))){
if(data15 > 10000000 || isNaN(data15)){
validate13.errors = [{instancePath:instancePath+"/prefillChunkTokens",schemaPath:"#/properties/prefillChunkTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 10000000},message:"must be <= 10000000",schema:10000000,parentSchema:schema16.properties.prefillChunkTokens,data:data15}];
return false;
}
else {
if(data15 < 16 || isNaN(data15)){
validate13.errors = [{instancePath:instancePath+"/prefillChunkTokens",schemaPath:"#/properties/prefillChunkTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 16},message:"must be >= 16",schema:16,parentSchema:schema16.properties.prefillChunkTokens,data:data15}];
return false;
}
}
}
}
var valid0 = _errs33 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.maxBatchRequests !== undefined){
let data16 = data.maxBatchRequests;
const _errs35 = errors;
if(!(((typeof data16 == "number") && (!(data16 % 1) && !isNaN(data16))) && (isFinite(data16)))){
validate13.errors = [{instancePath:instancePath+"/maxBatchRequests",schemaPath:"#/properties/maxBatchRequests/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema16.properties.maxBatchRequests.type,parentSchema:schema16.properties.maxBatchRequests,data:data16}];
return false;
}
if(errors === _errs35){
if((typeof data16 == "number") && (isFinite(data16))){
if(data16 > 100000 || isNaN(data16)){
validate13.errors = [{instancePath:instancePath+"/maxBatchRequests",schemaPath:"#/properties/maxBatchRequests/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100000},message:"must be <= 100000",schema:100000,parentSchema:schema16.properties.maxBatchRequests,data:data16}];
return false;
}
else {
if(data16 < 1 || isNaN(data16)){
validate13.errors = [{instancePath:instancePath+"/maxBatchRequests",schemaPath:"#/properties/maxBatchRequests/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema16.properties.maxBatchRequests,data:data16}];
return false;
}
}
}
}
var valid0 = _errs35 === errors;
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
validate13.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema16.type,parentSchema:schema16,data}];
return false;
}
}
validate13.errors = vErrors;
return errors === 0;
}

const schema19 = {"type":"object","additionalProperties":false,"properties":{"preset":{"$ref":"#/definitions/NetworkName"},"baseMs":{"type":"number","minimum":0,"maximum":600000},"jitterMs":{"type":"number","minimum":0,"maximum":600000},"perKbMs":{"type":"number","minimum":0,"maximum":600000},"tailMs":{"type":"number","minimum":0,"maximum":600000},"lossProbability":{"type":"number","minimum":0,"maximum":1},"retransmitMs":{"type":"number","minimum":0,"maximum":600000},"bandwidthKbps":{"type":"number","minimum":0,"maximum":100000000},"sendBufferBytes":{"type":"number","minimum":0,"maximum":1000000000},"proxyBufferBytes":{"type":"number","minimum":0,"maximum":1000000000}}};

function validate15(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
for(const key0 in data){
if(!(func2.call(schema19.properties, key0))){
validate15.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema19,data}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.preset !== undefined){
let data0 = data.preset;
const _errs2 = errors;
if(typeof data0 !== "string"){
validate15.errors = [{instancePath:instancePath+"/preset",schemaPath:"#/definitions/NetworkName/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.type,parentSchema:schema18,data:data0}];
return false;
}
if(!((((((((data0 === "lan") || (data0 === "broadband")) || (data0 === "mobile")) || (data0 === "heavy_tail")) || (data0 === "lossy")) || (data0 === "congested")) || (data0 === "nginx_4k")) || (data0 === "nginx_16k"))){
validate15.errors = [{instancePath:instancePath+"/preset",schemaPath:"#/definitions/NetworkName/enum",keyword:"enum",params:{allowedValues: schema18.enum},message:"must be equal to one of the allowed values",schema:schema18.enum,parentSchema:schema18,data:data0}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.baseMs !== undefined){
let data1 = data.baseMs;
const _errs5 = errors;
if(errors === _errs5){
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 600000 || isNaN(data1)){
validate15.errors = [{instancePath:instancePath+"/baseMs",schemaPath:"#/properties/baseMs/maximum",keyword:"maximum",params:{comparison: "<=", limit: 600000},message:"must be <= 600000",schema:600000,parentSchema:schema19.properties.baseMs,data:data1}];
return false;
}
else {
if(data1 < 0 || isNaN(data1)){
validate15.errors = [{instancePath:instancePath+"/baseMs",schemaPath:"#/properties/baseMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema19.properties.baseMs,data:data1}];
return false;
}
}
}
else {
validate15.errors = [{instancePath:instancePath+"/baseMs",schemaPath:"#/properties/baseMs/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema19.properties.baseMs.type,parentSchema:schema19.properties.baseMs,data:data1}];
return false;
}
}
var valid0 = _errs5 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.jitterMs !== undefined){
let data2 = data.jitterMs;
const _errs7 = errors;
if(errors === _errs7){
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 600000 || isNaN(data2)){
validate15.errors = [{instancePath:instancePath+"/jitterMs",schemaPath:"#/properties/jitterMs/maximum",keyword:"maximum",params:{comparison: "<=", limit: 600000},message:"must be <= 600000",schema:600000,parentSchema:schema19.properties.jitterMs,data:data2}];
return false;
}
else {
if(data2 < 0 || isNaN(data2)){
validate15.errors = [{instancePath:instancePath+"/jitterMs",schemaPath:"#/properties/jitterMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema19.properties.jitterMs,data:data2}];
return false;
}
}
}
else {
validate15.errors = [{instancePath:instancePath+"/jitterMs",schemaPath:"#/properties/jitterMs/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema19.properties.jitterMs.type,parentSchema:schema19.properties.jitterMs,data:data2}];
return false;
}
}
var valid0 = _errs7 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.perKbMs !== undefined){
let data3 = data.perKbMs;
const _errs9 = errors;
if(errors === _errs9){
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 600000 || isNaN(data3)){
validate15.errors = [{instancePath:instancePath+"/perKbMs",schemaPath:"#/properties/perKbMs/maximum",keyword:"maximum",params:{comparison: "<=", limit: 600000},message:"must be <= 600000",schema:600000,parentSchema:schema19.properties.perKbMs,data:data3}];
return false;
}
else {
if(data3 < 0 || isNaN(data3)){
validate15.errors = [{instancePath:instancePath+"/perKbMs",schemaPath:"#/properties/perKbMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema19.properties.perKbMs,data:data3}];
return false;
}
}
}
else {
validate15.errors = [{instancePath:instancePath+"/perKbMs",schemaPath:"#/properties/perKbMs/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema19.properties.perKbMs.type,parentSchema:schema19.properties.perKbMs,data:data3}];
return false;
}
}
var valid0 = _errs9 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.tailMs !== undefined){
let data4 = data.tailMs;
const _errs11 = errors;
if(errors === _errs11){
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 600000 || isNaN(data4)){
validate15.errors = [{instancePath:instancePath+"/tailMs",schemaPath:"#/properties/tailMs/maximum",keyword:"maximum",params:{comparison: "<=", limit: 600000},message:"must be <= 600000",schema:600000,parentSchema:schema19.properties.tailMs,data:data4}];
return false;
}
else {
if(data4 < 0 || isNaN(data4)){
validate15.errors = [{instancePath:instancePath+"/tailMs",schemaPath:"#/properties/tailMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema19.properties.tailMs,data:data4}];
return false;
}
}
}
else {
validate15.errors = [{instancePath:instancePath+"/tailMs",schemaPath:"#/properties/tailMs/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema19.properties.tailMs.type,parentSchema:schema19.properties.tailMs,data:data4}];
return false;
}
}
var valid0 = _errs11 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.lossProbability !== undefined){
let data5 = data.lossProbability;
const _errs13 = errors;
if(errors === _errs13){
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 1 || isNaN(data5)){
validate15.errors = [{instancePath:instancePath+"/lossProbability",schemaPath:"#/properties/lossProbability/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema19.properties.lossProbability,data:data5}];
return false;
}
else {
if(data5 < 0 || isNaN(data5)){
validate15.errors = [{instancePath:instancePath+"/lossProbability",schemaPath:"#/properties/lossProbability/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema19.properties.lossProbability,data:data5}];
return false;
}
}
}
else {
validate15.errors = [{instancePath:instancePath+"/lossProbability",schemaPath:"#/properties/lossProbability/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema19.properties.lossProbability.type,parentSchema:schema19.properties.lossProbability,data:data5}];
return false;
}
}
var valid0 = _errs13 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.retransmitMs !== undefined){
let data6 = data.retransmitMs;
const _errs15 = errors;
if(errors === _errs15){
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 600000 || isNaN(data6)){
validate15.errors = [{instancePath:instancePath+"/retransmitMs",schemaPath:"#/properties/retransmitMs/maximum",keyword:"maximum",params:{comparison: "<=", limit: 600000},message:"must be <= 600000",schema:600000,parentSchema:schema19.properties.retransmitMs,data:data6}];
return false;
}
else {
if(data6 < 0 || isNaN(data6)){
validate15.errors = [{instancePath:instancePath+"/retransmitMs",schemaPath:"#/properties/retransmitMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema19.properties.retransmitMs,data:data6}];
return false;
}
}
}
else {
validate15.errors = [{instancePath:instancePath+"/retransmitMs",schemaPath:"#/properties/retransmitMs/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema19.properties.retransmitMs.type,parentSchema:schema19.properties.retransmitMs,data:data6}];
return false;
}
}
var valid0 = _errs15 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.bandwidthKbps !== undefined){
let data7 = data.bandwidthKbps;
const _errs17 = errors;
if(errors === _errs17){
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 100000000 || isNaN(data7)){
validate15.errors = [{instancePath:instancePath+"/bandwidthKbps",schemaPath:"#/properties/bandwidthKbps/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100000000},message:"must be <= 100000000",schema:100000000,parentSchema:schema19.properties.bandwidthKbps,data:data7}];
return false;
}
else {
if(data7 < 0 || isNaN(data7)){
validate15.errors = [{instancePath:instancePath+"/bandwidthKbps",schemaPath:"#/properties/bandwidthKbps/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema19.properties.bandwidthKbps,data:data7}];
return false;
}
}
}
else {
validate15.errors = [{instancePath:instancePath+"/bandwidthKbps",schemaPath:"#/properties/bandwidthKbps/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema19.properties.bandwidthKbps.type,parentSchema:schema19.properties.bandwidthKbps,data:data7}];
return false;
}
}
var valid0 = _errs17 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.sendBufferBytes !== undefined){
let data8 = data.sendBufferBytes;
const _errs19 = errors;
if(errors === _errs19){
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 1000000000 || isNaN(data8)){
validate15.errors = [{instancePath:instancePath+"/sendBufferBytes",schemaPath:"#/properties/sendBufferBytes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1000000000},message:"must be <= 1000000000",schema:1000000000,parentSchema:schema19.properties.sendBufferBytes,data:data8}];
return false;
}
else {
if(data8 < 0 || isNaN(data8)){
validate15.errors = [{instancePath:instancePath+"/sendBufferBytes",schemaPath:"#/properties/sendBufferBytes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema19.properties.sendBufferBytes,data:data8}];
return false;
}
}
}
else {
validate15.errors = [{instancePath:instancePath+"/sendBufferBytes",schemaPath:"#/properties/sendBufferBytes/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema19.properties.sendBufferBytes.type,parentSchema:schema19.properties.sendBufferBytes,data:data8}];
return false;
}
}
var valid0 = _errs19 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.proxyBufferBytes !== undefined){
let data9 = data.proxyBufferBytes;
const _errs21 = errors;
if(errors === _errs21){
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 > 1000000000 || isNaN(data9)){
validate15.errors = [{instancePath:instancePath+"/proxyBufferBytes",schemaPath:"#/properties/proxyBufferBytes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1000000000},message:"must be <= 1000000000",schema:1000000000,parentSchema:schema19.properties.proxyBufferBytes,data:data9}];
return false;
}
else {
if(data9 < 0 || isNaN(data9)){
validate15.errors = [{instancePath:instancePath+"/proxyBufferBytes",schemaPath:"#/properties/proxyBufferBytes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema19.properties.proxyBufferBytes,data:data9}];
return false;
}
}
}
else {
validate15.errors = [{instancePath:instancePath+"/proxyBufferBytes",schemaPath:"#/properties/proxyBufferBytes/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema19.properties.proxyBufferBytes.type,parentSchema:schema19.properties.proxyBufferBytes,data:data9}];
return false;
}
}
var valid0 = _errs21 === errors;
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
validate15.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema19.type,parentSchema:schema19,data}];
return false;
}
}
validate15.errors = vErrors;
return errors === 0;
}

const schema22 = {"type":"object","additionalProperties":false,"properties":{"preset":{"$ref":"#/definitions/ScreenName"},"fps":{"type":"number","minimum":1,"maximum":10000},"dropProbability":{"type":"number","minimum":0,"maximum":0.99},"renderMsPerKb":{"type":"number","minimum":0,"maximum":60000}}};

function validate17(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
for(const key0 in data){
if(!((((key0 === "preset") || (key0 === "fps")) || (key0 === "dropProbability")) || (key0 === "renderMsPerKb"))){
validate17.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema22,data}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.preset !== undefined){
let data0 = data.preset;
const _errs2 = errors;
if(typeof data0 !== "string"){
validate17.errors = [{instancePath:instancePath+"/preset",schemaPath:"#/definitions/ScreenName/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema21.type,parentSchema:schema21,data:data0}];
return false;
}
if(!(((((data0 === "hz_60") || (data0 === "hz_30")) || (data0 === "hz_120")) || (data0 === "janky")) || (data0 === "slow_render"))){
validate17.errors = [{instancePath:instancePath+"/preset",schemaPath:"#/definitions/ScreenName/enum",keyword:"enum",params:{allowedValues: schema21.enum},message:"must be equal to one of the allowed values",schema:schema21.enum,parentSchema:schema21,data:data0}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.fps !== undefined){
let data1 = data.fps;
const _errs5 = errors;
if(errors === _errs5){
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 10000 || isNaN(data1)){
validate17.errors = [{instancePath:instancePath+"/fps",schemaPath:"#/properties/fps/maximum",keyword:"maximum",params:{comparison: "<=", limit: 10000},message:"must be <= 10000",schema:10000,parentSchema:schema22.properties.fps,data:data1}];
return false;
}
else {
if(data1 < 1 || isNaN(data1)){
validate17.errors = [{instancePath:instancePath+"/fps",schemaPath:"#/properties/fps/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema22.properties.fps,data:data1}];
return false;
}
}
}
else {
validate17.errors = [{instancePath:instancePath+"/fps",schemaPath:"#/properties/fps/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema22.properties.fps.type,parentSchema:schema22.properties.fps,data:data1}];
return false;
}
}
var valid0 = _errs5 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.dropProbability !== undefined){
let data2 = data.dropProbability;
const _errs7 = errors;
if(errors === _errs7){
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 0.99 || isNaN(data2)){
validate17.errors = [{instancePath:instancePath+"/dropProbability",schemaPath:"#/properties/dropProbability/maximum",keyword:"maximum",params:{comparison: "<=", limit: 0.99},message:"must be <= 0.99",schema:0.99,parentSchema:schema22.properties.dropProbability,data:data2}];
return false;
}
else {
if(data2 < 0 || isNaN(data2)){
validate17.errors = [{instancePath:instancePath+"/dropProbability",schemaPath:"#/properties/dropProbability/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema22.properties.dropProbability,data:data2}];
return false;
}
}
}
else {
validate17.errors = [{instancePath:instancePath+"/dropProbability",schemaPath:"#/properties/dropProbability/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema22.properties.dropProbability.type,parentSchema:schema22.properties.dropProbability,data:data2}];
return false;
}
}
var valid0 = _errs7 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.renderMsPerKb !== undefined){
let data3 = data.renderMsPerKb;
const _errs9 = errors;
if(errors === _errs9){
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 60000 || isNaN(data3)){
validate17.errors = [{instancePath:instancePath+"/renderMsPerKb",schemaPath:"#/properties/renderMsPerKb/maximum",keyword:"maximum",params:{comparison: "<=", limit: 60000},message:"must be <= 60000",schema:60000,parentSchema:schema22.properties.renderMsPerKb,data:data3}];
return false;
}
else {
if(data3 < 0 || isNaN(data3)){
validate17.errors = [{instancePath:instancePath+"/renderMsPerKb",schemaPath:"#/properties/renderMsPerKb/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema22.properties.renderMsPerKb,data:data3}];
return false;
}
}
}
else {
validate17.errors = [{instancePath:instancePath+"/renderMsPerKb",schemaPath:"#/properties/renderMsPerKb/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema22.properties.renderMsPerKb.type,parentSchema:schema22.properties.renderMsPerKb,data:data3}];
return false;
}
}
var valid0 = _errs9 === errors;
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
validate17.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema22.type,parentSchema:schema22,data}];
return false;
}
}
validate17.errors = vErrors;
return errors === 0;
}


function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
/*# sourceURL="urn:streamfeel:scenario:1" */;
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
for(const key0 in data){
if(!(func2.call(schema11.properties, key0))){
validate10.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema11,data}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.$schema !== undefined){
let data0 = data.$schema;
const _errs2 = errors;
if(typeof data0 !== "string"){
validate10.errors = [{instancePath:instancePath+"/$schema",schemaPath:"#/properties/%24schema/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.$schema.type,parentSchema:schema11.properties.$schema,data:data0}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.workload !== undefined){
let data1 = data.workload;
const _errs4 = errors;
const _errs5 = errors;
let valid1 = false;
const _errs6 = errors;
if(typeof data1 !== "string"){
const err0 = {instancePath:instancePath+"/workload",schemaPath:"#/definitions/WorkloadName/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.type,parentSchema:schema12,data:data1};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!(((((((((data1 === "natural_text") || (data1 === "code_heavy")) || (data1 === "subword_heavy")) || (data1 === "mixed")) || (data1 === "english")) || (data1 === "markdown")) || (data1 === "code")) || (data1 === "german")) || (data1 === "chinese"))){
const err1 = {instancePath:instancePath+"/workload",schemaPath:"#/definitions/WorkloadName/enum",keyword:"enum",params:{allowedValues: schema12.enum},message:"must be equal to one of the allowed values",schema:schema12.enum,parentSchema:schema12,data:data1};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
var _valid0 = _errs6 === errors;
valid1 = valid1 || _valid0;
if(!valid1){
const _errs9 = errors;
if(!(validate11(data1, {instancePath:instancePath+"/workload",parentData:data,parentDataProperty:"workload",rootData}))){
vErrors = vErrors === null ? validate11.errors : vErrors.concat(validate11.errors);
errors = vErrors.length;
}
var _valid0 = _errs9 === errors;
valid1 = valid1 || _valid0;
}
if(!valid1){
const err2 = {instancePath:instancePath+"/workload",schemaPath:"#/properties/workload/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.workload.anyOf,parentSchema:schema11.properties.workload,data:data1};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
validate10.errors = vErrors;
return false;
}
else {
errors = _errs5;
if(vErrors !== null){
if(_errs5){
vErrors.length = _errs5;
}
else {
vErrors = null;
}
}
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.engine !== undefined){
let data2 = data.engine;
const _errs10 = errors;
const _errs11 = errors;
let valid3 = false;
const _errs12 = errors;
if(typeof data2 !== "string"){
const err3 = {instancePath:instancePath+"/engine",schemaPath:"#/definitions/EngineName/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema15.type,parentSchema:schema15,data:data2};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!((((((((((data2 === "batch_1") || (data2 === "batch_8")) || (data2 === "batch_32")) || (data2 === "fast")) || (data2 === "bursty")) || (data2 === "variable")) || (data2 === "stalling")) || (data2 === "shared")) || (data2 === "qwen27b_c1")) || (data2 === "qwen27b_c10"))){
const err4 = {instancePath:instancePath+"/engine",schemaPath:"#/definitions/EngineName/enum",keyword:"enum",params:{allowedValues: schema15.enum},message:"must be equal to one of the allowed values",schema:schema15.enum,parentSchema:schema15,data:data2};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var _valid1 = _errs12 === errors;
valid3 = valid3 || _valid1;
if(!valid3){
const _errs15 = errors;
if(!(validate13(data2, {instancePath:instancePath+"/engine",parentData:data,parentDataProperty:"engine",rootData}))){
vErrors = vErrors === null ? validate13.errors : vErrors.concat(validate13.errors);
errors = vErrors.length;
}
var _valid1 = _errs15 === errors;
valid3 = valid3 || _valid1;
}
if(!valid3){
const err5 = {instancePath:instancePath+"/engine",schemaPath:"#/properties/engine/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.engine.anyOf,parentSchema:schema11.properties.engine,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
validate10.errors = vErrors;
return false;
}
else {
errors = _errs11;
if(vErrors !== null){
if(_errs11){
vErrors.length = _errs11;
}
else {
vErrors = null;
}
}
}
var valid0 = _errs10 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.network !== undefined){
let data3 = data.network;
const _errs16 = errors;
const _errs17 = errors;
let valid5 = false;
const _errs18 = errors;
if(typeof data3 !== "string"){
const err6 = {instancePath:instancePath+"/network",schemaPath:"#/definitions/NetworkName/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema18.type,parentSchema:schema18,data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(!((((((((data3 === "lan") || (data3 === "broadband")) || (data3 === "mobile")) || (data3 === "heavy_tail")) || (data3 === "lossy")) || (data3 === "congested")) || (data3 === "nginx_4k")) || (data3 === "nginx_16k"))){
const err7 = {instancePath:instancePath+"/network",schemaPath:"#/definitions/NetworkName/enum",keyword:"enum",params:{allowedValues: schema18.enum},message:"must be equal to one of the allowed values",schema:schema18.enum,parentSchema:schema18,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var _valid2 = _errs18 === errors;
valid5 = valid5 || _valid2;
if(!valid5){
const _errs21 = errors;
if(!(validate15(data3, {instancePath:instancePath+"/network",parentData:data,parentDataProperty:"network",rootData}))){
vErrors = vErrors === null ? validate15.errors : vErrors.concat(validate15.errors);
errors = vErrors.length;
}
var _valid2 = _errs21 === errors;
valid5 = valid5 || _valid2;
}
if(!valid5){
const err8 = {instancePath:instancePath+"/network",schemaPath:"#/properties/network/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.network.anyOf,parentSchema:schema11.properties.network,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
validate10.errors = vErrors;
return false;
}
else {
errors = _errs17;
if(vErrors !== null){
if(_errs17){
vErrors.length = _errs17;
}
else {
vErrors = null;
}
}
}
var valid0 = _errs16 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.screen !== undefined){
let data4 = data.screen;
const _errs22 = errors;
const _errs23 = errors;
let valid7 = false;
const _errs24 = errors;
if(typeof data4 !== "string"){
const err9 = {instancePath:instancePath+"/screen",schemaPath:"#/definitions/ScreenName/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema21.type,parentSchema:schema21,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(!(((((data4 === "hz_60") || (data4 === "hz_30")) || (data4 === "hz_120")) || (data4 === "janky")) || (data4 === "slow_render"))){
const err10 = {instancePath:instancePath+"/screen",schemaPath:"#/definitions/ScreenName/enum",keyword:"enum",params:{allowedValues: schema21.enum},message:"must be equal to one of the allowed values",schema:schema21.enum,parentSchema:schema21,data:data4};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
var _valid3 = _errs24 === errors;
valid7 = valid7 || _valid3;
if(!valid7){
const _errs27 = errors;
if(!(validate17(data4, {instancePath:instancePath+"/screen",parentData:data,parentDataProperty:"screen",rootData}))){
vErrors = vErrors === null ? validate17.errors : vErrors.concat(validate17.errors);
errors = vErrors.length;
}
var _valid3 = _errs27 === errors;
valid7 = valid7 || _valid3;
}
if(!valid7){
const err11 = {instancePath:instancePath+"/screen",schemaPath:"#/properties/screen/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema11.properties.screen.anyOf,parentSchema:schema11.properties.screen,data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
validate10.errors = vErrors;
return false;
}
else {
errors = _errs23;
if(vErrors !== null){
if(_errs23){
vErrors.length = _errs23;
}
else {
vErrors = null;
}
}
}
var valid0 = _errs22 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.trace !== undefined){
let data5 = data.trace;
const _errs28 = errors;
if(typeof data5 !== "string"){
validate10.errors = [{instancePath:instancePath+"/trace",schemaPath:"#/properties/trace/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.trace.type,parentSchema:schema11.properties.trace,data:data5}];
return false;
}
var valid0 = _errs28 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.clientPolicy !== undefined){
let data6 = data.clientPolicy;
const _errs30 = errors;
if(typeof data6 !== "string"){
validate10.errors = [{instancePath:instancePath+"/clientPolicy",schemaPath:"#/properties/clientPolicy/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.properties.clientPolicy.type,parentSchema:schema11.properties.clientPolicy,data:data6}];
return false;
}
var valid0 = _errs30 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.requests !== undefined){
let data7 = data.requests;
const _errs32 = errors;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
validate10.errors = [{instancePath:instancePath+"/requests",schemaPath:"#/properties/requests/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.requests.type,parentSchema:schema11.properties.requests,data:data7}];
return false;
}
if(errors === _errs32){
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 1000000 || isNaN(data7)){
validate10.errors = [{instancePath:instancePath+"/requests",schemaPath:"#/properties/requests/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1000000},message:"must be <= 1000000",schema:1000000,parentSchema:schema11.properties.requests,data:data7}];
return false;
}
else {
if(data7 < 1 || isNaN(data7)){
validate10.errors = [{instancePath:instancePath+"/requests",schemaPath:"#/properties/requests/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.requests,data:data7}];
return false;
}
}
}
}
var valid0 = _errs32 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.seed !== undefined){
let data8 = data.seed;
const _errs34 = errors;
if(!(((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8))) && (isFinite(data8)))){
validate10.errors = [{instancePath:instancePath+"/seed",schemaPath:"#/properties/seed/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.seed.type,parentSchema:schema11.properties.seed,data:data8}];
return false;
}
var valid0 = _errs34 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.envelopeBytes !== undefined){
let data9 = data.envelopeBytes;
const _errs36 = errors;
if(errors === _errs36){
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 > 1000000 || isNaN(data9)){
validate10.errors = [{instancePath:instancePath+"/envelopeBytes",schemaPath:"#/properties/envelopeBytes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1000000},message:"must be <= 1000000",schema:1000000,parentSchema:schema11.properties.envelopeBytes,data:data9}];
return false;
}
else {
if(data9 < 0 || isNaN(data9)){
validate10.errors = [{instancePath:instancePath+"/envelopeBytes",schemaPath:"#/properties/envelopeBytes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema11.properties.envelopeBytes,data:data9}];
return false;
}
}
}
else {
validate10.errors = [{instancePath:instancePath+"/envelopeBytes",schemaPath:"#/properties/envelopeBytes/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema11.properties.envelopeBytes.type,parentSchema:schema11.properties.envelopeBytes,data:data9}];
return false;
}
}
var valid0 = _errs36 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.writeMs !== undefined){
let data10 = data.writeMs;
const _errs38 = errors;
if(errors === _errs38){
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 60000 || isNaN(data10)){
validate10.errors = [{instancePath:instancePath+"/writeMs",schemaPath:"#/properties/writeMs/maximum",keyword:"maximum",params:{comparison: "<=", limit: 60000},message:"must be <= 60000",schema:60000,parentSchema:schema11.properties.writeMs,data:data10}];
return false;
}
else {
if(data10 < 0 || isNaN(data10)){
validate10.errors = [{instancePath:instancePath+"/writeMs",schemaPath:"#/properties/writeMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema11.properties.writeMs,data:data10}];
return false;
}
}
}
else {
validate10.errors = [{instancePath:instancePath+"/writeMs",schemaPath:"#/properties/writeMs/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema11.properties.writeMs.type,parentSchema:schema11.properties.writeMs,data:data10}];
return false;
}
}
var valid0 = _errs38 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.minInteractiveTokens !== undefined){
let data11 = data.minInteractiveTokens;
const _errs40 = errors;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
validate10.errors = [{instancePath:instancePath+"/minInteractiveTokens",schemaPath:"#/properties/minInteractiveTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.minInteractiveTokens.type,parentSchema:schema11.properties.minInteractiveTokens,data:data11}];
return false;
}
if(errors === _errs40){
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 < 1 || isNaN(data11)){
validate10.errors = [{instancePath:instancePath+"/minInteractiveTokens",schemaPath:"#/properties/minInteractiveTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.minInteractiveTokens,data:data11}];
return false;
}
}
}
var valid0 = _errs40 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.readerTokensPerSecond !== undefined){
let data12 = data.readerTokensPerSecond;
const _errs42 = errors;
if(errors === _errs42){
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 <= 0 || isNaN(data12)){
validate10.errors = [{instancePath:instancePath+"/readerTokensPerSecond",schemaPath:"#/properties/readerTokensPerSecond/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema11.properties.readerTokensPerSecond,data:data12}];
return false;
}
}
else {
validate10.errors = [{instancePath:instancePath+"/readerTokensPerSecond",schemaPath:"#/properties/readerTokensPerSecond/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema11.properties.readerTokensPerSecond.type,parentSchema:schema11.properties.readerTokensPerSecond,data:data12}];
return false;
}
}
var valid0 = _errs42 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.stuckRequests !== undefined){
let data13 = data.stuckRequests;
const _errs44 = errors;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
validate10.errors = [{instancePath:instancePath+"/stuckRequests",schemaPath:"#/properties/stuckRequests/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema11.properties.stuckRequests.type,parentSchema:schema11.properties.stuckRequests,data:data13}];
return false;
}
if(errors === _errs44){
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 < 1 || isNaN(data13)){
validate10.errors = [{instancePath:instancePath+"/stuckRequests",schemaPath:"#/properties/stuckRequests/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema11.properties.stuckRequests,data:data13}];
return false;
}
}
}
var valid0 = _errs44 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.stuckAfterMs !== undefined){
let data14 = data.stuckAfterMs;
const _errs46 = errors;
if(errors === _errs46){
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 > 600000 || isNaN(data14)){
validate10.errors = [{instancePath:instancePath+"/stuckAfterMs",schemaPath:"#/properties/stuckAfterMs/maximum",keyword:"maximum",params:{comparison: "<=", limit: 600000},message:"must be <= 600000",schema:600000,parentSchema:schema11.properties.stuckAfterMs,data:data14}];
return false;
}
else {
if(data14 < 0 || isNaN(data14)){
validate10.errors = [{instancePath:instancePath+"/stuckAfterMs",schemaPath:"#/properties/stuckAfterMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema11.properties.stuckAfterMs,data:data14}];
return false;
}
}
}
else {
validate10.errors = [{instancePath:instancePath+"/stuckAfterMs",schemaPath:"#/properties/stuckAfterMs/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema11.properties.stuckAfterMs.type,parentSchema:schema11.properties.stuckAfterMs,data:data14}];
return false;
}
}
var valid0 = _errs46 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.includeText !== undefined){
let data15 = data.includeText;
const _errs48 = errors;
if(typeof data15 !== "boolean"){
validate10.errors = [{instancePath:instancePath+"/includeText",schemaPath:"#/properties/includeText/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema11.properties.includeText.type,parentSchema:schema11.properties.includeText,data:data15}];
return false;
}
var valid0 = _errs48 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.fluidityFirstMs !== undefined){
let data16 = data.fluidityFirstMs;
const _errs50 = errors;
if(errors === _errs50){
if((typeof data16 == "number") && (isFinite(data16))){
if(data16 <= 0 || isNaN(data16)){
validate10.errors = [{instancePath:instancePath+"/fluidityFirstMs",schemaPath:"#/properties/fluidityFirstMs/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema11.properties.fluidityFirstMs,data:data16}];
return false;
}
}
else {
validate10.errors = [{instancePath:instancePath+"/fluidityFirstMs",schemaPath:"#/properties/fluidityFirstMs/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema11.properties.fluidityFirstMs.type,parentSchema:schema11.properties.fluidityFirstMs,data:data16}];
return false;
}
}
var valid0 = _errs50 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.fluidityGapMs !== undefined){
let data17 = data.fluidityGapMs;
const _errs52 = errors;
if(errors === _errs52){
if((typeof data17 == "number") && (isFinite(data17))){
if(data17 <= 0 || isNaN(data17)){
validate10.errors = [{instancePath:instancePath+"/fluidityGapMs",schemaPath:"#/properties/fluidityGapMs/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema11.properties.fluidityGapMs,data:data17}];
return false;
}
}
else {
validate10.errors = [{instancePath:instancePath+"/fluidityGapMs",schemaPath:"#/properties/fluidityGapMs/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema11.properties.fluidityGapMs.type,parentSchema:schema11.properties.fluidityGapMs,data:data17}];
return false;
}
}
var valid0 = _errs52 === errors;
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
else {
validate10.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema11.type,parentSchema:schema11,data}];
return false;
}
}
validate10.errors = vErrors;
return errors === 0;
}
