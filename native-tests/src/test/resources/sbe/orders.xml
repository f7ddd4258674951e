<?xml version="1.0" encoding="UTF-8"?>
<sbe:messageSchema xmlns:sbe="http://fixprotocol.io/2016/sbe" package="io.offslice.sbe" id="7" version="0"
                   byteOrder="littleEndian">
  <types>
    <composite name="messageHeader">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="templateId" primitiveType="uint16"/>
      <type name="schemaId" primitiveType="uint16"/>
      <type name="version" primitiveType="uint16"/>
    </composite>
    <composite name="groupSizeEncoding">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="text">
      <type name="length" primitiveType="uint32" maxValue="1048576"/>
      <type name="varData" primitiveType="uint8" length="0" characterEncoding="UTF-8"/>
    </composite>
    <type name="Symbol" primitiveType="char" length="8" characterEncoding="US-ASCII"/>
    <enum name="Side" encodingType="uint8">
      <validValue name="BUY">0</validValue>
      <validValue name="SELL">1</validValue>
    </enum>
  </types>

  <sbe:message name="Order" id="1" blockLength="24">
    <field name="id" id="1" type="int64"/>
    <field name="symbol" id="2" type="Symbol"/>
    <field name="side" id="3" type="Side"/>
    <group name="fills" id="4" dimensionType="groupSizeEncoding">
      <field name="price" id="5" type="double"/>
      <field name="quantity" id="6" type="int32"/>
    </group>
    <data name="note" id="7" type="text"/>
  </sbe:message>
</sbe:messageSchema>
