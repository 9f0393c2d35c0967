package io.fabwatch.ingest.inventory;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.jobs.JobFiles;
import io.fabwatch.ingest.jobs.Jobcomp;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.Fuzzing;
import io.fabwatch.schemas.Undecodable;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

class ImportFuzz {
  static Stream<byte[]> inventory() {
    return Fuzzing.seeds(
        "node,device,nic_address,ip,lid,gid,mac,pci,valid_from,cluster\nn[1-2],cxi0,0x1f,10.0.0.1/8,7,fe80::1,02:00:00:00:00:1f,0000:41:00.0,2025-03-04,c\n",
        "{'cluster':'c','rows':[{'node':'n1','shs':2.10,'ip':['10.0.0.1']}]}",
        "{'Components':[{'ID':'x1c0s0b0n0','Type':'Node','NID':7,'Role':'Compute'}]}",
        "SwitchName=s1 Nodes=n[1-4] \\\n LinkSpeed=9\nSwitchName=top Switches=s[1-2]\nBlockName=b Nodes=m1\n",
        "NodeName=n1 Arch=x86_64\n   NodeAddr=10.0.0.1 NodeHostName=n1 AvailableFeatures=a,b\n   OS=Linux 5.14 #1\n",
        "n1: Device: cxi0\nn1:   FW version: 1.5.41\nn1:   NID: 31 (0x0001f)\nn2: MLNX_OFED_LINUX-5.8-1:\n",
        "-----\nn[1-2] (2)\n-----\nhca_id: mlx5_0\n fw_ver: 20.1\n port: 1\n port_lid: 7\n GID[  0]: fe80::1, RoCE v2\n",
        "Switch 2 \"S-a1\" # \"leaf\" base port 0 lid 3\n[1] \"H-c0\"[1](c1) # \"n1 mlx5_0\" lid 7\nCa 1 \"H-c0\" # \"n1 mlx5_0\"\n",
        "Switch: 0xa1 leaf:\n 3 1[  ] ==( 4X Active/ LinkUp)==> 7 1[  ] \"n1 mlx5_0\" ( )\n",
        "START_NODES\nNodeDesc,NodeType,NodeGUID\na,2,0x1\nb,2,0x2\nEND_NODES\nSTART_LINKS\nNodeGuid1,PortNum1,NodeGuid2,PortNum2\n0x1,1,0x2,1\nEND_LINKS\n",
        "src_conn_a,src_conn_b,dst_conn_a,dst_conn_b,src_group\nx1c0r1j1,none,x1c0s0b0n0h0,x1c0s0b0n1h0,1\n",
        "- topology: t\n  tree:\n    switches:\n      - switch: s1\n        nodes: n[1-2]\n",
        "switch,switch_port,node,device,peer_switch,peer_port,valid_from\ns,1,n1,mlx5_0,,,\ns,2,,,t,1,\ns,1,,,,,2025-03-04\n",
        "n1: node,fabwatch_source,device\nn1: n1,sysfs,cxi0\n");
  }

  @MethodSource
  @FuzzTest
  void inventory(byte[] data) {
    Fuzzing.allowing(
        BadInput.class,
        () -> InventoryFiles.read("f", Fuzzing.text(data), "c", Fuzzing.TIMES, note -> {}));
  }

  static Stream<byte[]> jobs() {
    return Fuzzing.seeds(
        "JobID|JobName|State|Start|End|NodeList|Cluster\n7_1|a|b|FAILED|2025-03-04T05:06:07|Unknown|n[1-2]|c\n7_1.0|s|FAILED|None|None|n1|c\n",
        "{'meta':{'plugin':{'type':'v0.0.37'}},'errors':[],'jobs':[{'job_id':7,'array':{'job_id':5,'task_id':{'set':true,'number':1}},'state':{'current':['FAILED']},'time':{'start':1741064767,'end':1741064867,'elapsed':100},'nodes':'n1'}]}",
        "{'jobid':7,'nodes':'n[1-2]','state':'FAILED','@start':'2025-03-04T05:06:07','@end':'2025-03-04T06:00:00','failed_node':'n1'}",
        "JobId=7 JobName=a b\n UserId=ada(1) GroupId=g(1)\n JobState=FAILED\n StartTime=2025-03-04T05:06:07 EndTime=2025-03-04T06:00:00\n NodeList=n1\n NumNodes=1\n",
        "JobId=7 UserId=ada(1) Name=a JobState=FAILED Partition=p StartTime=2025-03-04T05:06:07 EndTime=2025-03-04T06:00:00 NodeList=n1 WorkDir=/w ReservationName= Cluster=c ExitCode=1:0\n",
        "03/04/2025 05:06:07;E;7[1].pbs;user=ada jobname='a b' start=1741064767 end=1741064867 exec_host=n1/0*64+n2/0 Exit_status=-14\n");
  }

  @MethodSource
  @FuzzTest
  void jobs(byte[] data) {
    String text = Fuzzing.text(data);
    Fuzzing.allowing(
        BadInput.class, () -> JobFiles.read("f", text, "c", Fuzzing.TIMES).forEach(Job::hosts));
    Fuzzing.allowing(Undecodable.class, () -> Jobcomp.read(text, "c").ifPresent(Job::hosts));
  }
}
