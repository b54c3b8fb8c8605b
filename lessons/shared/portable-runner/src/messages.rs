//! The parts of Beam's protobuf messages that this crate uses, under Beam's names and numbers.
//!
//! Each case of a `oneof` is an optional field here, which is the same on the wire.

use std::collections::BTreeMap;

macro_rules! messages {
    ($($name:ident { $($tag:tt $field:ident: $type:ty = ($($kind:tt)*),)* })*) => {$(
        #[derive(Clone, PartialEq, prost::Message)]
        pub struct $name {
            $(#[prost($($kind)*, tag = $tag)] pub $field: $type,)*
        }
    )*};
}

type Map<T> = BTreeMap<String, T>;

// The description of a pipeline.
messages! {
    Pipeline {
        1 components: Option<Components> = (message),
        2 root_transform_ids: Vec<String> = (string, repeated),
        4 requirements: Vec<String> = (string, repeated),
    }
    Components {
        1 transforms: Map<PTransform> = (btree_map = "string, message"),
        2 pcollections: Map<PCollection> = (btree_map = "string, message"),
        3 windowing_strategies: Map<WindowingStrategy> = (btree_map = "string, message"),
        4 coders: Map<Coder> = (btree_map = "string, message"),
        5 environments: Map<Environment> = (btree_map = "string, message"),
    }
    FunctionSpec {
        1 urn: String = (string),
        3 payload: Vec<u8> = (bytes = "vec"),
    }
    PTransform {
        1 spec: Option<FunctionSpec> = (message),
        3 inputs: Map<String> = (btree_map = "string, string"),
        4 outputs: Map<String> = (btree_map = "string, string"),
        5 unique_name: String = (string),
        7 environment_id: String = (string),
    }
    PCollection {
        1 unique_name: String = (string),
        2 coder_id: String = (string),
        3 is_bounded: i32 = (int32),
        4 windowing_strategy_id: String = (string),
    }
    Coder {
        1 spec: Option<FunctionSpec> = (message),
        2 component_coder_ids: Vec<String> = (string, repeated),
    }
    Environment {
        2 urn: String = (string),
        3 payload: Vec<u8> = (bytes = "vec"),
    }
    ExternalPayload {
        1 endpoint: Option<ApiServiceDescriptor> = (message),
        2 params: Map<String> = (btree_map = "string, string"),
    }
    ApiServiceDescriptor {
        1 url: String = (string),
    }
    ParDoPayload {
        1 do_fn: Option<FunctionSpec> = (message),
        3 side_inputs: Map<SideInput> = (btree_map = "string, message"),
        4 state_specs: Map<StateSpec> = (btree_map = "string, message"),
        9 timer_family_specs: Map<TimerFamilySpec> = (btree_map = "string, message"),
    }
    // A bag's spec is the id of its elements' coder.
    StateSpec {
        2 bag_spec: Option<Id> = (message),
        7 protocol: Option<FunctionSpec> = (message),
    }
    TimerFamilySpec {
        1 time_domain: i32 = (int32),
        2 timer_family_coder_id: String = (string),
    }
    SideInput {
        1 access_pattern: Option<FunctionSpec> = (message),
        2 view_fn: Option<FunctionSpec> = (message),
        3 window_mapping_fn: Option<FunctionSpec> = (message),
    }
    TestStreamPayload {
        1 coder_id: String = (string),
        2 events: Vec<TestStreamEvent> = (message, repeated),
    }
    TestStreamEvent {
        1 watermark_event: Option<AdvanceWatermark> = (message),
        2 processing_time_event: Option<AdvanceProcessingTime> = (message),
        3 element_event: Option<AddElements> = (message),
    }
    AdvanceWatermark {
        1 new_watermark: i64 = (int64),
    }
    AdvanceProcessingTime {
        1 advance_duration: i64 = (int64),
    }
    AddElements {
        1 elements: Vec<TimestampedElement> = (message, repeated),
    }
    TimestampedElement {
        1 encoded_element: Vec<u8> = (bytes = "vec"),
        2 timestamp: i64 = (int64),
    }
}

// Windows and triggers.
messages! {
    WindowingStrategy {
        1 window_fn: Option<FunctionSpec> = (message),
        2 merge_status: i32 = (int32),
        3 window_coder_id: String = (string),
        4 trigger: Option<Trigger> = (message),
        5 accumulation_mode: i32 = (int32),
        6 output_time: i32 = (int32),
        7 closing_behavior: i32 = (int32),
        8 allowed_lateness: i64 = (int64),
        9 on_time_behavior: i32 = (int32),
    }
    // Fixed windows have the first two fields, and sessions have the first, which is their gap.
    WindowsPayload {
        1 size: Option<prost_types::Duration> = (message),
        2 offset: Option<prost_types::Timestamp> = (message),
        3 period: Option<prost_types::Duration> = (message),
    }
    Trigger {
        1 after_all: Option<Subtriggers> = (message),
        2 after_any: Option<Subtriggers> = (message),
        3 after_each: Option<Subtriggers> = (message),
        4 after_end_of_window: Option<Box<AfterEndOfWindow>> = (message, boxed),
        5 after_processing_time: Option<AfterProcessingTime> = (message),
        7 default: Option<()> = (message),
        8 element_count: Option<ElementCount> = (message),
        10 or_finally: Option<Box<OrFinally>> = (message, boxed),
        11 repeat: Option<Box<Repeat>> = (message, boxed),
    }
    // AfterAll, AfterAny and AfterEach have the same one field.
    Subtriggers {
        1 subtriggers: Vec<Trigger> = (message, repeated),
    }
    AfterProcessingTime {
        1 timestamp_transforms: Vec<TimestampTransform> = (message, repeated),
    }
    TimestampTransform {
        1 delay: Option<Delay> = (message),
    }
    Delay {
        1 delay_millis: i64 = (int64),
    }
    OrFinally {
        1 main: Option<Trigger> = (message),
        2 finally: Option<Trigger> = (message),
    }
    Repeat {
        1 subtrigger: Option<Trigger> = (message),
    }
    AfterEndOfWindow {
        1 early_firings: Option<Trigger> = (message),
        2 late_firings: Option<Trigger> = (message),
    }
    ElementCount {
        1 element_count: i32 = (int32),
    }
}

// The Job API.
messages! {
    DescribePipelineOptionsResponse {
        1 options: Vec<PipelineOptionDescriptor> = (message, repeated),
    }
    PipelineOptionDescriptor {
        1 name: String = (string),
    }
    PrepareJobRequest {
        1 pipeline: Option<Pipeline> = (message),
        2 pipeline_options: Option<prost_types::Struct> = (message),
        3 job_name: String = (string),
    }
    // Many requests and responses start with an id, and this crate needs no more of them.
    Id {
        1 id: String = (string),
    }
    JobStateEvent {
        1 state: i32 = (int32),
    }
    JobMessagesResponse {
        1 message_response: Option<JobMessage> = (message),
        2 state_response: Option<JobStateEvent> = (message),
    }
    JobMessage {
        3 importance: i32 = (int32),
        4 message_text: String = (string),
    }
}

// The Fn API.
messages! {
    StartWorkerRequest {
        1 worker_id: String = (string),
        2 control_endpoint: Option<ApiServiceDescriptor> = (message),
        10 params: Map<String> = (btree_map = "string, string"),
    }
    InstructionRequest {
        1 instruction_id: String = (string),
        1001 process_bundle: Option<Id> = (message),
        1002 process_bundle_progress: Option<()> = (message),
        1003 process_bundle_split: Option<()> = (message),
    }
    InstructionResponse {
        1 instruction_id: String = (string),
        2 error: String = (string),
        1001 process_bundle: Option<()> = (message),
        1002 process_bundle_progress: Option<()> = (message),
        1003 process_bundle_split: Option<()> = (message),
    }
    ProcessBundleDescriptor {
        2 transforms: Map<PTransform> = (btree_map = "string, message"),
        7 state_api_service_descriptor: Option<ApiServiceDescriptor> = (message),
        8 timer_api_service_descriptor: Option<ApiServiceDescriptor> = (message),
    }
    RemoteGrpcPort {
        1 api_service_descriptor: Option<ApiServiceDescriptor> = (message),
    }
    Elements {
        1 data: Vec<Data> = (message, repeated),
        2 timers: Vec<Timers> = (message, repeated),
    }
    Timers {
        1 instruction_id: String = (string),
        2 transform_id: String = (string),
        3 timer_family_id: String = (string),
        4 timers: prost::bytes::Bytes = (bytes = "bytes"),
        5 is_last: bool = (bool),
    }
    Data {
        1 instruction_id: String = (string),
        2 transform_id: String = (string),
        3 data: prost::bytes::Bytes = (bytes = "bytes"),
        4 is_last: bool = (bool),
    }
    StateRequest {
        1 id: String = (string),
        2 instruction_id: String = (string),
        3 state_key: Option<StateKey> = (message),
        1000 get: Option<StateGet> = (message),
        1001 append: Option<StateAppend> = (message),
        1002 clear: Option<()> = (message),
    }
    StateAppend {
        1 data: Vec<u8> = (bytes = "vec"),
    }
    StateResponse {
        2 error: String = (string),
        1000 get: Option<StateGet> = (message),
    }
    StateKey {
        3 bag_user_state: Option<BagUserState> = (message),
        4 iterable_side_input: Option<IterableSideInput> = (message),
    }
    BagUserState {
        1 transform_id: String = (string),
        2 user_state_id: String = (string),
        3 window: Vec<u8> = (bytes = "vec"),
        4 key: Vec<u8> = (bytes = "vec"),
    }
    IterableSideInput {
        1 transform_id: String = (string),
        2 side_input_id: String = (string),
    }
    // Only the response has data.
    StateGet {
        1 continuation_token: Vec<u8> = (bytes = "vec"),
        2 data: Vec<u8> = (bytes = "vec"),
    }
}

// This crate's own: what a ParDo is to do, and the form of its input and outputs.
messages! {
    Task {
        1 program: Option<Vec<u8>> = (bytes = "vec", optional),
        2 pieces: Vec<Vec<u8>> = (bytes = "vec", repeated),
        3 delivery: Option<u32> = (uint32, optional),
        4 input: Port = (message, required),
        5 outputs: Vec<Port> = (message, repeated),
    }
    Port {
        1 layout: i32 = (int32),
        2 has_windows: bool = (bool),
        3 is_batch: bool = (bool),
        4 windows_shortened_by: i64 = (int64),
    }
}

impl FunctionSpec {
    pub fn of(urn: &str, payload: &impl prost::Message) -> Option<Self> {
        let (urn, payload) = (urn.to_owned(), payload.encode_to_vec());
        Some(Self { urn, payload })
    }
}
