<?xml version="1.0" encoding="UTF-8"?>
<!-- Sample news, written by a language model. The outlet, the people and the events are invented. -->
<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/">
  <channel>
    <title>Tin Bến Xanh (tin mẫu)</title>
    <link>https://tin-ben-xanh.example/</link>
    <description>Tin mẫu do mô hình ngôn ngữ viết. Tờ báo, nhân vật và sự kiện đều là hư cấu.</description>
    <language>vi</language>
    <item>
      <title>Cầu Bến Xanh 3.200 tỷ đồng đi vào hoạt động, phà cũ sắp dừng chạy</title>
      <link>https://tin-ben-xanh.example/cau-ben-xanh</link>
      <guid>https://tin-ben-xanh.example/cau-ben-xanh</guid>
      <pubDate>Mon, 04 Jan 2027 16:00:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Hàng nghìn người dân đã đổ về hai bờ sông Thanh Lam trong ngày đầu cầu Bến Xanh cho xe qua lại. Công trình trị giá 3.200 tỷ đồng chấm dứt cảnh chờ phà giữa An Hải và Cồn Dừa.</p>
        <p>Cây cầu dài 2,4 km hoàn thành chậm bốn tháng so với kế hoạch. Theo nhà thầu, nguyên nhân là nền đất yếu khiến hai trụ chính phải khoan sâu thêm 15 mét.</p>
        <p>Chủ tịch thành phố Trần Thu Hà khẳng định sẽ không thu phí qua cầu. Hai tuyến xe buýt mới bắt đầu đón khách ngay trong tuần này.</p>
        <p>Bến phà cũ sẽ chạy chuyến cuối cùng vào thứ Sáu, sau 46 năm hoạt động. Toàn bộ 52 nhân viên của bến được chuyển sang đội quản lý và bảo trì cầu.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>450 tình nguyện viên góp giọng làm sách nói cho người khiếm thị</title>
      <link>https://tin-ben-xanh.example/sach-noi</link>
      <guid>https://tin-ben-xanh.example/sach-noi</guid>
      <pubDate>Mon, 04 Jan 2027 15:25:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Sau hai năm thu âm, 450 tình nguyện viên đã hoàn thành 3.000 cuốn sách nói cho Thư viện Vân Khê. Kho sách bắt đầu phục vụ miễn phí người khiếm thị và người cao tuổi từ thứ Hai.</p>
        <p>Người góp giọng phần lớn là sinh viên và giáo viên đã nghỉ hưu. Riêng cô giáo Ngô Thị Hạnh, 71 tuổi, đã đọc 84 cuốn trong một phòng thu nhỏ cải tạo từ nhà kho.</p>
        <p>Theo giám đốc thư viện Hồ Đức Thịnh, mỗi bản thu đều được một bạn đọc khiếm thị nghe thử trước khi phát hành. Các tác giả và nhà xuất bản đã đồng ý không nhận tiền bản quyền.</p>
        <p>Thư viện hiện có 300 máy nghe để cho mượn. Nơi này đang tìm thêm người biết tiếng dân tộc thiểu số để thu âm truyện cổ.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Phú Lâm sơ tán 1.800 người, học sinh nghỉ học vì lũ</title>
      <link>https://tin-ben-xanh.example/mua-lu</link>
      <guid>https://tin-ben-xanh.example/mua-lu</guid>
      <pubDate>Mon, 04 Jan 2027 14:35:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Hơn 12.000 học sinh huyện Phú Lâm phải nghỉ học trong ngày thứ Hai do lũ trên sông Trà Mi dâng cao. Toàn huyện có khoảng 5.000 nhà bị ngập, nhiều nơi nước sâu tới 1,5 mét.</p>
        <p>Chính quyền đã sơ tán 1.800 người khỏi vùng trũng. Tuyến đường lên ba xã miền núi bị sạt lở, nên mì gói và nước uống phải được chuyển vào bằng xuồng máy.</p>
        <p>Mưa lũ cũng nhấn chìm 900 ha rau màu trồng để bán dịp Tết. Theo ông Phạm Quốc Dũng, trưởng ban phòng chống thiên tai, thiệt hại ban đầu ước tính 60 tỷ đồng.</p>
        <p>Nhiều quán ăn ở thị trấn đã nấu cơm miễn phí cho người tránh lũ. Ngành y tế sẽ khử trùng giếng nước ngay khi lũ rút, dự kiến vào thứ Tư.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Lô xoài Tân Mỹ đầu tiên lên đường sang châu Âu</title>
      <link>https://tin-ben-xanh.example/xoai-xuat-khau</link>
      <guid>https://tin-ben-xanh.example/xoai-xuat-khau</guid>
      <pubDate>Mon, 04 Jan 2027 12:40:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Hợp tác xã Tân Mỹ đã xuất khẩu lô xoài đầu tiên sang châu Âu vào thứ Hai. Lô hàng 40 tấn đi bằng đường biển và sẽ đến nơi sau khoảng 25 ngày.</p>
        <p>Để đạt tiêu chuẩn, 260 hộ nông dân đã mất ba năm thay đổi cách canh tác. Họ bao từng trái trên cây, giảm thuốc trừ sâu và ghi nhật ký chăm sóc hằng ngày.</p>
        <p>Bà Lý Kim Oanh, giám đốc hợp tác xã, cho biết xoài xuất khẩu được thu mua với giá 45.000 đồng một ký. Mức này cao gần gấp đôi giá bán cho thương lái.</p>
        <p>Theo hợp đồng, Tân Mỹ sẽ giao tổng cộng 1.200 tấn xoài trong năm nay. Hợp tác xã dự định mở rộng vùng trồng thêm 150 ha và kết nạp thành viên mới.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Mổ đục thủy tinh thể miễn phí cho 2.000 người cao tuổi</title>
      <link>https://tin-ben-xanh.example/mo-mat</link>
      <guid>https://tin-ben-xanh.example/mo-mat</guid>
      <pubDate>Mon, 04 Jan 2027 11:25:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Bệnh viện Mắt Hòa Sơn bắt đầu chương trình mổ đục thủy tinh thể miễn phí cho 2.000 người cao tuổi từ thứ Hai. Chương trình kéo dài sáu tháng, ưu tiên người nghèo và người sống ở vùng xa.</p>
        <p>Mỗi ca mổ mất khoảng 15 phút và người bệnh có thể về nhà trong ngày. Bệnh viện lo toàn bộ tiền thuốc, bữa ăn và xe đưa đón.</p>
        <p>"Nhiều cụ nghĩ mắt mờ là do tuổi già nên không đi khám", bác sĩ Nguyễn Minh Châu, giám đốc bệnh viện, nói. Theo bà, phần lớn các trường hợp này có thể nhìn rõ trở lại sau phẫu thuật.</p>
        <p>Kinh phí 14 tỷ đồng do các nhà hảo tâm đóng góp. Người từ 60 tuổi có thể đăng ký tại trạm y tế xã hoặc qua điện thoại.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Thua phút cuối, Hoa Phượng mất Cúp Duyên hải vào tay Sao Biển</title>
      <link>https://tin-ben-xanh.example/bong-da-nu</link>
      <guid>https://tin-ben-xanh.example/bong-da-nu</guid>
      <pubDate>Mon, 04 Jan 2027 08:10:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Hoa Phượng không thể bảo vệ chức vô địch Cúp Duyên hải khi thua Sao Biển 1-2 ở trận chung kết bóng đá nữ. Cú sút xa của Đặng Thị Mai ở phút 89 đã chấm dứt chuỗi ba năm liền đăng quang của đội bóng này.</p>
        <p>Đương kim vô địch dẫn trước nhờ quả phạt đền và còn hai lần đưa bóng trúng cột dọc. Tuy nhiên, họ xuống sức trong hiệp hai và để Bùi Ngọc Lan gỡ hòa. Thủ môn của Sao Biển có tới chín pha cứu thua.</p>
        <p>Huấn luyện viên Hoa Phượng, ông Đỗ Thành Trung, thừa nhận đối thủ xứng đáng chiến thắng. Ông nhận trách nhiệm vì thay người quá muộn.</p>
        <p>Trận đấu thu hút 9.000 khán giả, nhiều nhất trong lịch sử giải. Hai đội sẽ gặp lại nhau vào tháng Ba.</p>
      ]]></content:encoded>
    </item>
  </channel>
</rss>
