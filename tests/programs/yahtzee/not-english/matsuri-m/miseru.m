function miseru(me)
% 出目を漢数字で表示する
kanji = {'一', '二', '三', '四', '五', '六'};
fprintf('出目：');
fprintf('「%s」', kanji{me});
fprintf('\n');
end
