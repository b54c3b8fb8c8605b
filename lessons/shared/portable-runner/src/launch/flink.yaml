# Settings for the cluster inside the job server. By default Flink listens on every interface.
rest.bind-address: localhost
jobmanager.bind-host: localhost
taskmanager.bind-host: localhost
taskmanager.host: localhost
web.submit.enable: false
# Give up on a cluster that has gone after seconds, not minutes.
rest.retry.max-attempts: 3
# A busy machine must not look like a dead one.
pekko.ask.timeout: 120s
