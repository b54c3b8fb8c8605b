//! Builds Beam's description of a pipeline, from the few transforms that every runner has.

use crate::messages::*;
use crate::windowing::END_OF_TIME;
use crate::{Engine, Windowing, Windows};

pub(crate) const PAR_DO: &str = "beam:transform:pardo:v1";
pub(crate) const FLATTEN: &str = "beam:transform:flatten:v1";
pub(crate) const MAIN_INPUT: &str = "main";
pub(crate) const STATE: &str = "state";
pub(crate) const TIMER: &str = "timer";
const EVENT_TIME: i32 = 1;
const ENVIRONMENT: &str = "rust";
const UNBOUNDED: i32 = 1;
const BOUNDED: i32 = 2;

/// What each element of a [`Collection`] consists of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// Some bytes.
    Value,
    /// A key and a value, for [`Job::group_by_key`] or for a ParDo with state.
    Pair,
    /// A key and its values, from [`Job::group_by_key`].
    Group,
    /// Some bytes, for [`Job::deliver`].
    Parcel,
}

impl Layout {
    fn coder(self) -> &'static str {
        match self {
            Self::Value => "bytes",
            Self::Pair | Self::Parcel => "pair",
            Self::Group => "group",
        }
    }
}

/// The output of one of a [`Job`]'s transforms.
#[derive(Clone)]
pub struct Collection {
    id: String,
    layout: Layout,
    windowing: Windowing,
    is_stream: bool,
}

/// One step of a test stream.
pub enum Event {
    /// This value arrives, with this timestamp.
    Element(Vec<u8>, i64),
    /// The watermark moves here.
    Watermark(i64),
    /// So many milliseconds of processing time go by.
    ProcessingTime(i64),
}

/// A pipeline whose elements are bytes.
pub struct Job {
    engine: Engine,
    components: Components,
    /// The transforms' ids, each after those that it reads from.
    order: Vec<String>,
    has_state: bool,
    pub(crate) deliveries: u32,
    pub(crate) has_test_stream: bool,
    pub(crate) merges_windows: bool,
}

impl Job {
    /// An empty job for this kind of runner.
    pub fn new(engine: Engine) -> Self {
        Self {
            engine,
            components: Components::default(),
            order: Vec::new(),
            has_state: false,
            deliveries: 0,
            has_test_stream: false,
            merges_windows: false,
        }
    }

    /// A collection with one empty value.
    pub fn impulse(&mut self, name: &str) -> Collection {
        let output = self.collection(Layout::Value, Windowing::NONE, false);
        let spec = FunctionSpec::of("beam:transform:impulse:v1", &());
        self.add(&format!("{name}/Impulse"), spec, Vec::new(), &[&output]);
        output
    }

    /// Pieces of work for the runner to share out. Each is the one value of a group.
    pub fn pieces(&mut self, name: &str, pieces: Vec<Vec<u8>>) -> Collection {
        let impulse = self.impulse(name);
        let task = Task {
            pieces,
            ..Task::default()
        };
        let outputs = [(Layout::Pair, Windowing::NONE)];
        let keyed = self.task(&format!("{name}/Split"), task, &impulse, &[], &outputs);
        self.group_by_key(name, &keyed)
    }

    /// A stream that the runner plays. After the last event its watermark passes everything.
    pub fn test_stream(&mut self, name: &str, events: Vec<Event>) -> Collection {
        self.has_test_stream = true;
        let events = events.into_iter().chain([Event::Watermark(END_OF_TIME)]);
        let events = events.map(|event| match event {
            Event::Element(encoded_element, timestamp) => TestStreamEvent {
                element_event: Some(AddElements {
                    elements: vec![TimestampedElement {
                        encoded_element,
                        timestamp,
                    }],
                }),
                ..TestStreamEvent::default()
            },
            Event::Watermark(new_watermark) => TestStreamEvent {
                watermark_event: Some(AdvanceWatermark { new_watermark }),
                ..TestStreamEvent::default()
            },
            Event::ProcessingTime(advance_duration) => TestStreamEvent {
                processing_time_event: Some(AdvanceProcessingTime { advance_duration }),
                ..TestStreamEvent::default()
            },
        });
        let payload = TestStreamPayload {
            coder_id: Layout::Value.coder().to_owned(),
            events: events.collect(),
        };
        let output = self.collection(Layout::Value, Windowing::NONE, true);
        let spec = FunctionSpec::of("beam:transform:teststream:v1", &payload);
        self.add(name, spec, Vec::new(), &[&output]);
        output
    }

    /// Has the workers' [`Program`](crate::Program) process `input`, and tells it `payload`.
    /// Side inputs are values in the global window. A ParDo over pairs has [`Keyed`](crate::Keyed) state.
    pub fn par_do(
        &mut self,
        name: &str,
        payload: Vec<u8>,
        input: &Collection,
        side_inputs: &[Collection],
        outputs: &[(Layout, Windowing)],
    ) -> Vec<Collection> {
        let task = Task {
            program: Some(payload),
            ..Task::default()
        };
        self.task(name, task, input, side_inputs, outputs)
    }

    /// One collection with the elements of all `inputs`, of which there must be at least one.
    pub fn flatten(&mut self, name: &str, inputs: &[Collection]) -> Collection {
        if let [only] = inputs {
            return only.clone();
        }
        let is_stream = inputs.iter().any(|input| input.is_stream);
        let output = self.collection(inputs[0].layout, inputs[0].windowing.clone(), is_stream);
        let spec = FunctionSpec::of(FLATTEN, &());
        let inputs = inputs.iter().map(|input| (input.id.clone(), input));
        self.add(
            &format!("{name}/Flatten"),
            spec,
            inputs.collect(),
            &[&output],
        );
        output
    }

    /// Has the runner group the pairs of all `inputs` by key and window.
    pub fn group_by_key(&mut self, name: &str, inputs: &[Collection]) -> Collection {
        let input = self.flatten(name, inputs);
        self.merges_windows |= matches!(input.windowing.windows, Windows::Sessions { .. });
        let output = self.collection(Layout::Group, input.windowing.clone(), input.is_stream);
        let spec = FunctionSpec::of("beam:transform:group_by_key:v1", &());
        let inputs = vec![(MAIN_INPUT.to_owned(), &input)];
        self.add(&format!("{name}/GroupByKey"), spec, inputs, &[&output]);
        output
    }

    /// Brings parcels back to the driver. Returns their [`Delivery`](crate::Delivery)'s position.
    pub fn deliver(&mut self, name: &str, inputs: &[Collection]) -> usize {
        let names = self.group_by_key(name, inputs);
        let task = Task {
            delivery: Some(self.deliveries),
            ..Task::default()
        };
        self.task(&format!("{name}/Deliver"), task, &names, &[], &[]);
        self.deliveries += 1;
        self.deliveries as usize - 1
    }

    fn task(
        &mut self,
        name: &str,
        mut task: Task,
        input: &Collection,
        side_inputs: &[Collection],
        outputs: &[(Layout, Windowing)],
    ) -> Vec<Collection> {
        let output = |(layout, windowing): &(_, Windowing)| {
            self.collection(*layout, windowing.clone(), input.is_stream)
        };
        let outputs = Vec::from_iter(outputs.iter().map(output));
        task.input = self.port(input);
        task.outputs = outputs.iter().map(|output| self.port(output)).collect();

        let mut payload = ParDoPayload {
            do_fn: FunctionSpec::of("mini-pipeline:task:v1", &task),
            ..ParDoPayload::default()
        };
        if input.layout == Layout::Pair {
            self.has_state = true;
            add_state(&mut payload, task.input.has_windows);
        }
        let mut inputs = vec![(MAIN_INPUT.to_owned(), input)];
        for (position, side_input) in side_inputs.iter().enumerate() {
            let access = SideInput {
                access_pattern: FunctionSpec::of("beam:side_input:iterable:v1", &()),
                view_fn: FunctionSpec::of("mini-pipeline:view:v1", &()),
                window_mapping_fn: FunctionSpec::of("mini-pipeline:global_window:v1", &()),
            };
            payload.side_inputs.insert(side_tag(position), access);
            inputs.push((side_tag(position), side_input));
        }
        let spec = FunctionSpec::of(PAR_DO, &payload);
        self.add(name, spec, inputs, &Vec::from_iter(&outputs));
        outputs
    }

    fn port(&self, collection: &Collection) -> Port {
        let windows = collection.windowing.windows;
        // Prism also merges sessions that only touch, unlike Beam's SDKs. Shortened, they do not.
        let is_shortened =
            self.engine == Engine::Prism && matches!(windows, Windows::Sessions { .. });
        Port {
            layout: collection.layout as i32,
            has_windows: windows != Windows::Global,
            is_batch: !collection.is_stream,
            windows_shortened_by: is_shortened.into(),
        }
    }

    fn collection(&mut self, layout: Layout, windowing: Windowing, is_stream: bool) -> Collection {
        let id = format!("c{}", self.components.pcollections.len());
        let collection = PCollection {
            unique_name: id.clone(),
            coder_id: layout.coder().to_owned(),
            is_bounded: if is_stream { UNBOUNDED } else { BOUNDED },
            windowing_strategy_id: id.clone(),
        };
        self.components.pcollections.insert(id.clone(), collection);
        self.components
            .windowing_strategies
            .insert(id.clone(), windowing.strategy(is_stream));
        Collection {
            id,
            layout,
            windowing,
            is_stream,
        }
    }

    fn add(
        &mut self,
        name: &str,
        spec: Option<FunctionSpec>,
        inputs: Vec<(String, &Collection)>,
        outputs: &[&Collection],
    ) {
        let id = format!("t{}", self.order.len());
        let is_ours = spec.as_ref().is_some_and(|spec| spec.urn == PAR_DO);
        let outputs = outputs.iter().enumerate();
        let transform = PTransform {
            spec,
            inputs: inputs
                .into_iter()
                .map(|(tag, input)| (tag, input.id.clone()))
                .collect(),
            outputs: outputs
                .map(|(tag, output)| (tag.to_string(), output.id.clone()))
                .collect(),
            unique_name: format!("{} {name}", self.order.len() + 1),
            environment_id: if is_ours { ENVIRONMENT } else { "" }.to_owned(),
        };
        self.components.transforms.insert(id.clone(), transform);
        self.order.push(id);
    }

    /// The finished description, whose workers the runner asks `pool` for.
    pub(crate) fn into_pipeline(mut self, pool: &ExternalPayload) -> Pipeline {
        for (id, kind, parts) in [
            ("bytes", "bytes", &[][..]),
            ("values", "iterable", &["bytes"]),
            ("pair", "kv", &["bytes", "bytes"]),
            ("group", "kv", &["bytes", "values"]),
            ("global_window", "global_window", &[]),
            ("interval_window", "interval_window", &[]),
            ("global_timer", "timer", &["bytes", "global_window"]),
            ("interval_timer", "timer", &["bytes", "interval_window"]),
        ] {
            let coder = Coder {
                spec: FunctionSpec::of(&format!("beam:coder:{kind}:v1"), &()),
                component_coder_ids: parts.iter().map(|&part| part.to_owned()).collect(),
            };
            self.components.coders.insert(id.to_owned(), coder);
        }
        let environment = Environment {
            urn: "beam:env:external:v1".to_owned(),
            payload: prost::Message::encode_to_vec(pool),
        };
        self.components
            .environments
            .insert(ENVIRONMENT.to_owned(), environment);
        let stateful = "beam:requirement:pardo:stateful:v1".to_owned();
        Pipeline {
            requirements: Vec::from_iter(self.has_state.then_some(stateful)),
            components: Some(self.components),
            root_transform_ids: self.order,
        }
    }
}

/// Declares one bag and one timer.
fn add_state(payload: &mut ParDoPayload, has_windows: bool) {
    let id = Layout::Value.coder().to_owned();
    let bag = StateSpec {
        bag_spec: Some(Id { id }),
        protocol: FunctionSpec::of("beam:user_state:bag:v1", &()),
    };
    let windows = if has_windows { "interval" } else { "global" };
    let timer = TimerFamilySpec {
        time_domain: EVENT_TIME,
        timer_family_coder_id: format!("{windows}_timer"),
    };
    payload.state_specs.insert(STATE.to_owned(), bag);
    payload.timer_family_specs.insert(TIMER.to_owned(), timer);
}

pub(crate) fn side_tag(position: usize) -> String {
    format!("side{position}")
}
