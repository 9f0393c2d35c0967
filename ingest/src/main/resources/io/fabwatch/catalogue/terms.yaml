title: Shared terms
terms:
  host: '\w[\w.-]*+'
  ipv4: '\d{1,3}(?:\.\d{1,3}){3}'
  ipv6: '[0-9a-fA-F]{0,4}(?::[0-9a-fA-F]{0,4}){2,7}(?:\.\d{1,3}){0,3}'
  address: '%{ipv4}|%{ipv6}'
  pci: '\p{XDigit}{4}:\p{XDigit}{2}:\p{XDigit}{2}\.\d'
  clock: '\d\d:\d\d:\d\d(?:[.,]\d+)?'
  month: 'Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec'
  ctime: '(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun) %{month} +\d\d? %{clock} (?:UTC )?\d{4}'
  syslog-time: '%{month} +\d\d? %{clock}'
  iso-time: '\d{4}[-/]\d\d[-/]\d\d[T ]%{clock}(?:Z| ?[+-]\d\d:?\d\d| UTC)?'
  epoch: '\d{10}(?:\.\d+)?'
  # Slurm's daemons print this, by LogTimeFormat, and from 25.05 it stands where slurmstepd's name did.
  slurm-time: '\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{3})?(?:Z|[+-]\d\d:\d\d)?|%{month} \d\d \d\d:\d\d:\d\d'
  # Consumes nothing, and captures a negative errno if the rest of the line has one.
  kernel-errno: '(?=(?:.*?[ =(:\[]-(?<code>\d{1,3})\b(?![.-]\w))?)'
  kernel-failure: '\b(?i:fail(?:ed|ure|s)?|error|timeout|timed out|can.t|cannot|couldn.t|could not|unable to|aborting)\b'

codes:
  # Only exhaustion means the same in every call; other errors keep their rule's class.
  errno:
    - {name: EPERM, number: 1, aliases: Operation not permitted}
    - {name: ENOENT, number: 2, aliases: No such file or directory}
    - {name: EIO, number: 5, aliases: [Input/output error, I/O error]}
    - {name: ENXIO, number: 6, aliases: No such device or address}
    - {name: EBADF, number: 9, aliases: Bad file descriptor}
    - {name: EAGAIN, number: 11, aliases: Resource temporarily unavailable}
    - {name: ENOMEM, number: 12, aliases: Cannot allocate memory, class: resource}
    - {name: EACCES, number: 13, aliases: Permission denied}
    - {name: EFAULT, number: 14, aliases: Bad address}
    - {name: EBUSY, number: 16, aliases: Device or resource busy}
    - {name: EEXIST, number: 17, aliases: File exists}
    - {name: ENODEV, number: 19, aliases: No such device}
    - {name: EINVAL, number: 22, aliases: Invalid argument}
    - {name: EMFILE, number: 24, aliases: Too many open files, class: resource}
    - {name: ENOSPC, number: 28, aliases: No space left on device, class: resource}
    - {name: EPIPE, number: 32, aliases: Broken pipe}
    - {name: ENOSYS, number: 38, aliases: Function not implemented}
    - {name: ENODATA, number: 61, aliases: No data available}
    - {name: EPROTO, number: 71, aliases: Protocol error}
    - {name: EMSGSIZE, number: 90, aliases: Message too long}
    - {name: EPROTONOSUPPORT, number: 93, aliases: Protocol not supported}
    - {name: EOPNOTSUPP, number: 95, aliases: Operation not supported}
    - {name: EADDRINUSE, number: 98, aliases: Address already in use}
    - {name: EADDRNOTAVAIL, number: 99, aliases: Cannot assign requested address}
    - {name: ENETDOWN, number: 100, aliases: Network is down}
    - {name: ENETUNREACH, number: 101, aliases: Network is unreachable}
    - {name: ECONNABORTED, number: 103, aliases: Software caused connection abort}
    - {name: ECONNRESET, number: 104, aliases: Connection reset by peer}
    - {name: ENOBUFS, number: 105, aliases: No buffer space available, class: resource}
    - {name: ENOTCONN, number: 107, aliases: Transport endpoint is not connected}
    - {name: ETIMEDOUT, number: 110, aliases: Connection timed out}
    - {name: ECONNREFUSED, number: 111, aliases: Connection refused}
    - {name: EHOSTDOWN, number: 112, aliases: Host is down}
    - {name: EHOSTUNREACH, number: 113, aliases: No route to host}
    - {name: EREMOTEIO, number: 121, aliases: Remote I/O error}
    - {name: ECANCELED, number: 125, aliases: Operation canceled}
